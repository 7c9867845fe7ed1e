package dev.hivecheck.compare.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairComparator;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges rows of two tables that the {@link RowMatcher} has paired or left alone, and adds them up.
 */
final class PairedRows {
  private final LinkRule link;
  private final PairComparator comparator;
  private final LinkedSource sources;
  private final Outcome outcome;
  private final ObjLongConsumer<Sample> differing;
  final Totals totals = new Totals();

  PairedRows(LinkRule link, ObjLongConsumer<Sample> differing) {
    this.differing = differing;
    this.link = link;
    this.comparator = new PairComparator(link.pair());
    this.sources = new LinkedSource(link);
    this.outcome = new Outcome(link.pair().allowed());
  }

  int differences(SideRow source, SideRow target) {
    return judge(source, target).differences().size();
  }

  /** Counts a pair, or a row with no partner, this many times. */
  void add(@Nullable SideRow source, @Nullable SideRow target, long times) {
    SideRow either = requireNonNull(source != null ? source : target);
    if (source != null && target != null) {
      judge(source, target);
    } else {
      judgeAlone(either);
    }
    Sample sample = outcome.differs() ? Sample.of(either.key, outcome.differences()) : null;
    totals.add(outcome, sample, times);
    if (sample != null) {
      differing.accept(sample, times);
    }
  }

  private Outcome judge(SideRow source, SideRow target) {
    outcome.startRow(Digest.of(source.keyText()));
    Extract extract = requireNonNull(source.extract);
    if (!link.isCopied()) {
      comparator.judge(extract, target.cells, outcome);
    } else if (Entries.addFaults(extract, outcome)) {
      for (int i = 0; i < target.cells.size(); i++) {
        Cell original = source.cells.get(i);
        Entries.compareCopy(
            link.pair().columns().get(i).name(),
            original,
            link.shapes().get(i).convert(original),
            target.cells.get(i),
            outcome);
      }
    }
    return outcome;
  }

  /** A source row that cannot be read is that alone: no job could have made a row of it. */
  private void judgeAlone(SideRow row) {
    outcome.startRow(Digest.of(row.keyText()));
    long digest = Digest.of(row.encode());
    Extract extract = row.extract;
    if (extract == null) {
      outcome.addFault(
          Difference.inRow(Kind.EXTRA_ROW, null, describe(row.cells), null), 0, digest);
      return;
    }
    outcome.foundPaths().or(extract.foundPaths());
    if (Entries.addFaults(extract, outcome)) {
      outcome.addFault(
          Difference.inRow(Kind.MISSING_ROW, describe(sources.nearest(row)), null, null),
          digest,
          0);
    }
  }

  /** With no key to name it, a row is shown by its values. */
  private @Nullable Excerpt describe(List<@Nullable Cell> cells) {
    return link.keyShapes().isEmpty()
        ? Excerpt.of(
            "row",
            cells.stream()
                .map(cell -> cell == null ? "?" : cell.literal())
                .collect(joining(", ", "(", ")")),
            0)
        : null;
  }
}
