package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;

/** A shortcut for ordinary rows. */
public interface FastComparator {
  static FastComparator of(Expected.FromJson expected) {
    return expected instanceof Expected.JsonObject
        ? new FastMapComparator((Expected.JsonObject) expected)
        : new FastColumnsComparator((Expected.JsonColumns) expected);
  }

  /**
   * Compares a document with the cells of a packed row from {@code target} on. After false the
   * outcome is unfinished, and the row is the plain comparator's.
   */
  boolean compare(byte[] document, int start, int length, Bytes row, int target, Outcome outcome);
}
