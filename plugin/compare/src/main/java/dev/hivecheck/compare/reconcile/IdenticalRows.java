package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.CopyEquality;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.cell.Cell;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of one table that no check can tell apart, and how many of them still lack a partner. */
final class IdenticalRows {
  /** One for each check. */
  final List<SideRow> parts;

  long count;

  IdenticalRows(List<SideRow> parts, long count) {
    this.parts = parts;
    this.count = count;
  }

  boolean isSource() {
    return parts.get(0).extract != null;
  }

  /** Keys that only look alike, such as the strings 1.1 and 1.10, reach the matcher together. */
  boolean sharesKeyWith(IdenticalRows target) {
    List<Cell> own = parts.get(0).key;
    return IntStream.range(0, own.size())
        .allMatch(
            i ->
                CopyEquality.compare(own.get(i), target.parts.get(0).key.get(i))
                    .isWithin(Match.ROUNDED));
  }
}
