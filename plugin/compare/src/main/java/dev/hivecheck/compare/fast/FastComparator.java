package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.tally.Kind;

/** A shortcut for ordinary rows. */
public interface FastComparator {
  static FastComparator of(PairRule rule) {
    boolean mayRound = rule.allowed().contains(Kind.ROUNDED);
    return rule.expected() instanceof Expected.JsonObject
        ? new FastMapComparator((Expected.JsonObject) rule.expected(), mayRound)
        : new FastColumnsComparator((Expected.JsonColumns) rule.expected(), mayRound);
  }

  /**
   * Compares a document with the cells of a packed row from {@code target} on. After false the
   * outcome is unfinished, and the row is the plain comparator's.
   */
  boolean compare(byte[] document, int start, int length, Bytes row, int target, Outcome outcome);
}
