package dev.hivecheck.core.scan;

import dev.hivecheck.core.check.Row;

/** Adds up a BIGINT over all rows. The sum wraps around, as checksums need. */
public final class ColumnSum implements ScanProbe.Reader {
  private final int column;
  private long sum;

  /** The expression is over the names of the query's layers. */
  public ColumnSum(ScanQuery query, String expression) {
    column = query.sum(expression);
  }

  @Override
  public void read(Row row, long rows) {
    sum += row.sum(column);
  }

  public long sum() {
    return sum;
  }
}
