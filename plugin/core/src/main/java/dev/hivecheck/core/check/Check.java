package dev.hivecheck.core.check;

import dev.hivecheck.core.sql.Schema;
import java.util.List;

/** One thing that a spec asks, with one line in the report. */
public interface Check {
  Heading heading();

  /** Fits the check to the real table, or throws a {@code HivecheckException} that says why not. */
  Probe plan(Table table);

  /**
   * HiveQL for all that the check reads from a source, besides the key. {@code distinct} goes by
   * these.
   */
  default List<String> sourceValues(Schema source, Schema target) {
    return List.of();
  }
}
