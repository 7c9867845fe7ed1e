package dev.hivecheck.compare;

import dev.hivecheck.compare.tally.Difference;
import java.util.BitSet;
import java.util.List;

/** The numbers that a scan adds up over its rows. */
public interface RowFigures {
  /** The rows that this one stands for: one, or an array's elements. */
  long rows();

  /** The documents and elements that filters left out. */
  default long leftOut() {
    return 0;
  }

  /** For a row that is being summed, the bucket that its key puts it in. */
  default int bucket() {
    return 0;
  }

  /** The number of keys compared, each counted once whichever sides have it. */
  long entries();

  /** None for a row that is equal, or is only being summed. */
  List<Difference> differences();

  long sourceDigest();

  long targetDigest();

  /** The paths that this row or any before it had a value at. */
  BitSet foundPaths();
}
