package dev.hivecheck.core.check;

import dev.hivecheck.compare.tally.Tally;
import java.util.List;
import java.util.Set;

/** A planned check. The probes of one table entry that name the same surveyor share its queries. */
public interface Probe {
  /** Stands before a query that built-in functions cannot make exact. */
  String SUSPECTS =
      "-- Rows that differ, and perhaps others that built-in functions cannot prove equal.\n";

  Surveyor surveyor();

  /** Whether its verdict is only sound when it is measured with the entry's other joint probes. */
  default boolean isJoint() {
    return false;
  }

  /** The entries that the spec or a type names, and which are therefore no data. */
  default Set<String> names() {
    return Set.of();
  }

  /**
   * A query, with no LIMIT, that shows a person the differing rows that were {@code found}.
   *
   * @param measured the probes that were measured together, with this one among them
   */
  String rowsQuery(Table table, List<Probe> measured, Tally found);
}
