package dev.hivecheck.core.check;

/** A planned check. The probes of one table entry that name the same surveyor share its queries. */
public interface Probe {
  /** Stands before a query that built-in functions cannot make exact. */
  String SUSPECTS =
      "-- The rows that built-in functions cannot prove equal. Every row that differs is among"
          + " them.\n";

  Surveyor surveyor();

  /** A query, with no LIMIT, that shows a person the differing rows. */
  String rowsQuery(Table table);
}
