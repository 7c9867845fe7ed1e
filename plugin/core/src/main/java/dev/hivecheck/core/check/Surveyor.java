package dev.hivecheck.core.check;

import java.util.List;

/** A way of reading a table that many probes can share. */
public interface Surveyor {
  /** The queries that {@link #measure} starts with. */
  List<String> queries(Table table, List<Probe> probes);

  /**
   * Whether this one reads the table anyway, and takes on another's probes so that it is read once.
   */
  default boolean alsoRuns(Surveyor other) {
    return false;
  }

  /** One measurement for each probe, in their order. */
  List<Measurement> measure(Table table, List<Probe> probes, Queries hive);
}
