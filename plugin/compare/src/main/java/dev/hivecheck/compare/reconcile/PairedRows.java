package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.CopyEquality;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairComparator;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Judges, for one check, the rows that the {@link RowMatcher} has paired or left alone, and adds
 * them up.
 */
final class PairedRows {
  private final ReconcileRule rule;

  /** None where the columns are copies. */
  private final @Nullable PairComparator comparator;

  private final ExpectedRows expected;
  private final Outcome outcome;
  private final ObjLongConsumer<Sample> differing;
  final Totals totals = new Totals();

  PairedRows(ReconcileRule rule, ObjLongConsumer<Sample> differing) {
    this.differing = differing;
    this.rule = rule;
    this.comparator =
        rule.expected() instanceof Expected.FromJson
            ? new PairComparator((Expected.FromJson) rule.expected())
            : null;
    this.expected = new ExpectedRows(rule);
    this.outcome = new Outcome(rule.allowed());
  }

  List<Difference> differences(SideRow source, SideRow target) {
    judge(source, target);
    return outcome.differences();
  }

  /** Counts a pair this many times, and returns its differences. */
  List<Difference> addPair(SideRow source, SideRow target, long times) {
    judge(source, target);
    count(target, times);
    return outcome.differences();
  }

  /** Counts a row with no partner this many times. */
  void addAlone(SideRow row, long times) {
    judgeAlone(row);
    if (!row.rowless || outcome.differs()) {
      count(row, times);
    }
  }

  /** A row's key as evidence shows it. */
  List<Cell> shownKey(SideRow row) {
    return (row.extract == null ? row.key : expected.key(row, Match.EQUAL))
        .stream()
            .map(cell -> cell.isNull() ? cell : Cell.string(cell.exactText()))
            .collect(Collectors.toList());
  }

  private void count(SideRow row, long times) {
    Sample sample = outcome.differs() ? Sample.of(shownKey(row), outcome.differences()) : null;
    totals.add(outcome, sample, times);
    if (sample != null) {
      differing.accept(sample, times);
    }
  }

  private void startRow(SideRow row) {
    outcome.startRow(row.key.stream().mapToLong(Digest::of).reduce(0, Digest::bind));
  }

  private void judge(SideRow source, SideRow target) {
    startRow(source);
    for (int i = 0; i < source.key.size(); i++) {
      Cell original = source.key.get(i);
      Cell copy = target.key.get(i);
      if (rule.worstAllowed(i) == Match.EQUAL
          && CopyEquality.compare(original, copy) == Match.ROUNDED) {
        outcome.addFault(
            Difference.inEntry(
                Kind.ROUNDED,
                rule.key().get(i).name(),
                Excerpt.of(original, 0),
                Excerpt.of(copy, 0)),
            0,
            0);
      }
    }
    Extract extract = requireNonNull(source.extract);
    if (comparator != null) {
      comparator.judge(extract, target.cells, outcome);
    } else if (Entries.addFaults(extract, outcome)) {
      for (int i = 0; i < target.cells.size(); i++) {
        Entries.compareCopy(
            rule.expected().columnNames().get(i),
            source.cells.get(i),
            target.cells.get(i),
            outcome);
      }
    }
  }

  /** A source row that cannot be read is that alone: no job could have made a row of it. */
  private void judgeAlone(SideRow row) {
    startRow(row);
    long digest = Digest.of(row.encode());
    Extract extract = row.extract;
    if (extract == null) {
      outcome.addFault(
          Difference.inRow(Kind.EXTRA_ROW, null, describe(row.cells), null), 0, digest);
      return;
    }
    outcome.foundPaths().or(extract.foundPaths());
    if (Entries.addFaults(extract, outcome) && !row.rowless) {
      outcome.addFault(
          Difference.inRow(
              Kind.MISSING_ROW, describe(expected.cells(row, Match.EQUAL)), null, null),
          digest,
          0);
    }
  }

  /** With no key to name it, a row is shown by its values. */
  private @Nullable Excerpt describe(List<@Nullable Cell> cells) {
    return rule.key().isEmpty() && !cells.isEmpty()
        ? Excerpt.of(
            "row",
            cells.stream()
                .map(cell -> cell == null ? "?" : cell.literal())
                .collect(joining(", ", "(", ")")),
            0)
        : null;
  }
}
