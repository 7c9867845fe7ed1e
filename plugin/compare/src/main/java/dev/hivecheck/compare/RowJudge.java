package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.tally.Sample;
import org.jspecify.annotations.Nullable;

/** Looks at one row of a table after another. Not for use by two threads. */
public interface RowJudge {
  /**
   * The row's figures, which the next call overwrites. A NULL document is given as an empty one.
   */
  RowFigures check(Bytes row, byte[] json, int start, int length);

  /** The sample of the row that was checked last, if it differs. */
  @Nullable Sample sample(Bytes row);
}
