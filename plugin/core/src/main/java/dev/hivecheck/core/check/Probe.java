package dev.hivecheck.core.check;

import dev.hivecheck.compare.tally.Tally;

/** A planned check. The probes of one table entry that name the same surveyor share its queries. */
public interface Probe {
  /** Stands before a query that built-in functions cannot make exact. */
  String SUSPECTS =
      "-- Rows that differ, and perhaps others that built-in functions cannot prove equal.\n";

  Surveyor surveyor();

  /** A query, with no LIMIT, that shows a person the differing rows that were {@code found}. */
  String rowsQuery(Table table, Tally found);
}
