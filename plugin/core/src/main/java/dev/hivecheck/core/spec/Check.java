package dev.hivecheck.core.spec;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.core.common.Text;
import java.util.List;
import java.util.Map;

/**
 * One thing that a spec asks, with one line in the report. It knows nothing yet of the real table.
 */
public sealed interface Check {
  CheckInfo info();

  /** An item of {@code pairs}. Its targets are one map or struct, or its columns. */
  record Pair(CheckInfo info, Operand json, List<Text> targets, Expected.FromJson expected)
      implements Check {}

  /**
   * {@code same}. {@code listed} goes from the target's names to the source's values, and is empty
   * for {@code all}.
   */
  record Same(CheckInfo info, Map<Text, Operand> listed) implements Check {}

  /** A source with which no value is compared: each of its rows must still be there. */
  record Rows(CheckInfo info) implements Check {}

  /** An item of {@code rules}: a condition that every row must meet. */
  record Rule(CheckInfo info, String expect) implements Check {}

  /** {@code unique}: no two rows share a key. */
  record Unique(CheckInfo info) implements Check {}
}
