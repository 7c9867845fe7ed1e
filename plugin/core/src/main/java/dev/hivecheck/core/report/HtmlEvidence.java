package dev.hivecheck.core.report;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.DifferingRow;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a failing check in {@code report.html}: examples by kind and entry, and the
 * differing rows.
 */
final class HtmlEvidence {
  /** Few enough that one kind of difference does not push the next off the screen. */
  private static final int KEYS_UNFOLDED = 5;

  /** Any column may be the one that matters, however few its rows. */
  private static final int COLUMNS_UNFOLDED = 20;

  private static final int EXAMPLES_PER_KIND = 6;

  /** The two sides of one difference. */
  record Sides(
      Optional<MarkedValue> expected,
      Optional<MarkedValue> actual,
      Optional<MarkedValue> original,
      String note) {
    static Sides of(Evidence.Example example) {
      return new Sides(
          example.expected().map(value -> MarkedValue.of(value, example.actual())),
          example.actual().map(value -> MarkedValue.of(value, example.expected())),
          example.original().map(value -> MarkedValue.of(value, Optional.empty())),
          example.detail().orElse(""));
    }
  }

  /** Which columns a table needs. */
  record Columns(boolean hasKey, boolean hasEntry, boolean hasValues, boolean hasNote) {
    static Columns of(List<Evidence.Example> examples, boolean hasEntry) {
      return new Columns(
          examples.stream().anyMatch(each -> !each.key().isEmpty()),
          hasEntry,
          examples.stream()
              .anyMatch(each -> each.expected().or(each::actual).or(each::original).isPresent()),
          examples.stream().anyMatch(each -> each.detail().isPresent()));
    }
  }

  record Example(boolean first, String key, Sides sides) {}

  /** An entry. {@code shown} counts its examples, where several might be taken for all its rows. */
  record Group(
      String entry, String rows, Optional<Integer> shown, long percent, List<Example> examples) {
    int span() {
      return examples.size();
    }
  }

  record Part(Optional<String> fold, List<Group> groups) {}

  record OfKind(Kind kind, String extent, Columns columns, List<Part> parts) {}

  record Line(boolean first, Kind kind, String entry, Sides sides) {}

  record Row(String key, Optional<String> times, List<Line> lines) {
    int span() {
      return lines.size();
    }
  }

  /** The rows are made as the page is written, since a run may have many. */
  record Listing(String title, Columns columns, Iterable<Row> rows) {}

  private HtmlEvidence() {}

  static OfKind of(Kind kind, Findings found) {
    List<Evidence> evidence = found.evidence(kind);
    long rows = found.differences().getOrDefault(kind, 0L);
    int examples = Math.max(1, EXAMPLES_PER_KIND / Math.max(1, evidence.size()));
    List<Group> groups = evidence.stream().map(group -> group(group, examples, rows)).toList();
    boolean ofColumns =
        evidence.stream()
            .allMatch(
                group -> group.entry().filter(found.differingColumns()::contains).isPresent());
    int unfolded = ofColumns ? COLUMNS_UNFOLDED : KEYS_UNFOLDED;
    List<Part> parts =
        groups.size() > unfolded + 1
            ? List.of(
                new Part(Optional.empty(), groups.subList(0, unfolded)),
                new Part(
                    Optional.of(
                        MarkedValue.visible(
                            CheckText.moreEntries(evidence, unfolded, 2 * unfolded))),
                    groups.subList(unfolded, groups.size())))
            : Stream.of(new Part(Optional.empty(), groups))
                .filter(part -> !groups.isEmpty())
                .toList();
    return new OfKind(
        kind,
        kind == Kind.EMPTY ? "" : Words.count(rows, "row"),
        Columns.of(
            evidence.stream().flatMap(group -> group.examples().stream()).toList(),
            evidence.stream().anyMatch(group -> group.entry().isPresent())),
        parts);
  }

  private static Group group(Evidence group, int most, long rowsOfKind) {
    List<Example> examples = new ArrayList<>();
    group.examples().stream()
        .limit(most)
        .forEach(
            example ->
                examples.add(
                    new Example(examples.isEmpty(), key(example.key()), Sides.of(example))));
    Optional<Integer> shown =
        Optional.of(examples.size()).filter(count -> count > 1 && count < group.rows());
    if (examples.isEmpty()) {
      examples.add(
          new Example(
              true, "", new Sides(Optional.empty(), Optional.empty(), Optional.empty(), "")));
    }
    return new Group(
        MarkedValue.visible(CheckText.entry(group)),
        group.rows() == 0 ? "" : Words.number(group.rows()),
        shown,
        (100 * group.rows() + rowsOfKind - 1) / rowsOfKind,
        examples);
  }

  /** Less the rows that another check has told of. */
  static Optional<Listing> listing(CheckResult check) {
    List<Kind> own = check.ownKinds();
    List<DifferingRow> rows =
        check.listedRows().stream()
            .filter(row -> row.faults().stream().anyMatch(fault -> own.contains(fault.kind())))
            .toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    long differing = check.findings().orElseThrow().differingRows();
    long shown = count(rows);
    String title;
    if (check.message().isPresent()) {
      title = Words.number(shown) + " of the differing rows";
    } else if (count(check.listedRows()) < differing) {
      title = Words.number(shown) + " of " + Words.count(differing, "differing row");
    } else {
      String noun = shown < differing ? "other differing row" : "differing row";
      title = shown == 1 ? "The " + noun : "All " + Words.count(shown, noun);
    }
    List<DifferingRow.Fault> faults = rows.stream().flatMap(row -> row.faults().stream()).toList();
    return Optional.of(
        new Listing(
            title,
            Columns.of(
                faults.stream().map(DifferingRow.Fault::values).toList(),
                faults.stream().anyMatch(fault -> fault.entry().isPresent())),
            () -> rows.stream().map(HtmlEvidence::row).iterator()));
  }

  private static long count(List<DifferingRow> rows) {
    return rows.stream().mapToLong(DifferingRow::times).sum();
  }

  private static Row row(DifferingRow row) {
    List<Line> lines = new ArrayList<>();
    row.faults()
        .forEach(
            fault ->
                lines.add(
                    new Line(
                        lines.isEmpty(),
                        fault.kind(),
                        MarkedValue.visible(fault.entry().map(CheckText::entry).orElse("")),
                        Sides.of(fault.values()))));
    return new Row(
        key(row.key()),
        Optional.of(row.times()).filter(times -> times > 1).map(Words::number),
        lines);
  }

  private static String key(Map<String, @Nullable String> key) {
    return MarkedValue.visible(Evidence.text(key));
  }
}
