package dev.hivecheck.core.scan;

import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Surveyor;

/** A check that can be made a row at a time, in the table's shared scan. */
public interface ScanProbe extends Probe {
  /** Adds what the check needs to the query, and returns what will read it from the result. */
  Measurer addTo(ScanQuery query);

  /** Gathers one part of a result. */
  interface Reader {
    /** Takes a result row, which stands for this many rows of the table. */
    void read(Row row, long rows);

    /** Whether more suspects have come than a check may fetch. */
    default boolean overflowed() {
      return false;
    }
  }

  /** A reader whose part is a whole check. */
  interface Measurer extends Reader {
    Measurement finish(long rows);
  }

  @Override
  default Surveyor surveyor() {
    return Scan.SURVEYOR;
  }
}
