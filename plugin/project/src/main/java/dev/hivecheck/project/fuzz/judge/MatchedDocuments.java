package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.reconcile.Candidate;
import dev.hivecheck.compare.reconcile.Candidates;
import dev.hivecheck.compare.reconcile.RowMatcher;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.project.fuzz.document.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Deals the rows of a source and its target out to their documents, and matches each document's by
 * themselves.
 */
final class MatchedDocuments {
  /**
   * Rows with no key get this one, so that a changed row still meets its source's and names its
   * columns.
   */
  private static final ReconcileRule.KeyPart SHARED_KEY =
      new ReconcileRule.KeyPart("", DataType.parse("string"), null);

  private final List<SourceCheck> checks;
  private final Owners owners;
  private final List<ReconcileRule> rules;
  private final Candidates candidates;
  private final Map<Optional<Document>, List<Candidate>> dealt = new HashMap<>();

  /** The documents that expect a row, by its key and values, and by its key alone. */
  private final Map<String, Deque<Optional<Document>>> byRow = new HashMap<>();

  private final Map<String, Set<Optional<Document>>> byKey = new HashMap<>();

  MatchedDocuments(List<SourceCheck> checks, Owners owners) {
    this.checks = checks;
    this.owners = owners;
    this.rules =
        checks.stream()
            .map(SourceCheck::rule)
            .map(
                rule ->
                    rule.key().isEmpty()
                        ? new ReconcileRule(
                            List.of(SHARED_KEY),
                            rule.rows(),
                            rule.expected(),
                            rule.types(),
                            rule.allowed())
                        : rule)
            .toList();
    this.candidates = new Candidates(rules);
  }

  /**
   * Each check's totals for each document; and under no document, for the rows whose own is not
   * known.
   */
  Map<Optional<Document>, List<Totals>> compare(TableRows.Reader reader) {
    TableRows source = read(SourceCheck.Side.SOURCE, reader);
    source.all().forEach(row -> dealSource(row, source));
    TableRows target = read(SourceCheck.Side.TARGET, reader);
    for (List<Cell> row : target.all()) {
      Candidate stored = candidates.ofTarget(packed(row, target, SourceCheck.Side.TARGET));
      ownersOf(stored, row).forEach(owner -> rowsOf(owner).add(stored));
    }
    Map<Optional<Document>, List<Totals>> totals = new HashMap<>();
    dealt.forEach(
        (owner, rows) -> {
          RowMatcher matcher = new RowMatcher(rules);
          rows.stream().sorted(Candidate.ORDER).forEach(row -> matcher.accept(row, 1));
          totals.put(owner, matcher.finish());
        });
    return totals;
  }

  private void dealSource(List<Cell> row, TableRows source) {
    Optional<Document> owner = owners.of(row);
    List<Candidate> expected =
        candidates.ofSource(
            packed(row, source, SourceCheck.Side.SOURCE),
            checks.stream().map(check -> source.document(row, check.json())).toList());
    rowsOf(owner).addAll(expected);
    for (Candidate candidate : expected) {
      byRow.computeIfAbsent(identity(candidate), unused -> new ArrayDeque<>()).add(owner);
      byKey.computeIfAbsent(candidate.group, unused -> new HashSet<>()).add(owner);
    }
  }

  /**
   * A row goes first to a document that expects just that row, so that a correct one is never taken
   * for a stray.
   */
  private Set<Optional<Document>> ownersOf(Candidate stored, List<Cell> row) {
    Deque<Optional<Document>> expecting = byRow.getOrDefault(identity(stored), new ArrayDeque<>());
    if (!expecting.isEmpty()) {
      // Under "distinct", one row serves all that expect it.
      return rules.get(0).rows().isDistinct() ? Set.copyOf(expecting) : Set.of(expecting.remove());
    }
    Set<Optional<Document>> withKey = byKey.getOrDefault(stored.group, Set.of());
    boolean hasKey = !checks.get(0).rule().key().isEmpty();
    return hasKey && withKey.size() == 1 ? withKey : Set.of(owners.of(row));
  }

  private static String identity(Candidate row) {
    return row.group + " " + row.looseDigest;
  }

  private List<Candidate> rowsOf(Optional<Document> owner) {
    return dealt.computeIfAbsent(owner, unused -> new ArrayList<>());
  }

  private TableRows read(SourceCheck.Side side, TableRows.Reader reader) {
    Stream<String> documents =
        checks.stream()
            .flatMap(check -> check.json().stream())
            .filter(unused -> side == SourceCheck.Side.SOURCE);
    return new TableRows(
        checks.get(0).rows(side),
        Stream.concat(documents, checks.stream().flatMap(check -> values(check, side))),
        reader);
  }

  private static Stream<String> values(SourceCheck check, SourceCheck.Side side) {
    return check.columns(side).stream().map(check.rows(side)::value);
  }

  private List<Bytes> packed(List<Cell> row, TableRows table, SourceCheck.Side side) {
    return checks.stream()
        .map(
            check -> {
              List<Cell> cells =
                  new ArrayList<>(
                      check.rule().key().isEmpty() ? List.of(Cell.string("")) : List.of());
              cells.addAll(table.cells(row, values(check, side)));
              return Packed.of(cells);
            })
        .toList();
  }
}
