package dev.hivecheck.core.method;

import dev.hivecheck.core.sql.Query;

/**
 * Adds up one part of a query's result. Building the query gives only a supplier of these; one is
 * made each time that it runs.
 */
public interface Accumulator<T> {
  /** Takes a result row, which stands for this many rows of the table. */
  void add(Query.Result result, long rows);

  /** Whether more suspects have come than a check may fetch. The query is then given up. */
  default boolean overflowed() {
    return false;
  }

  /** {@code rows} is the number of table rows in all. */
  T finish(long rows);
}
