package dev.hivecheck.core.check;

import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.Optional;

/**
 * What it takes for Hive to show a table as it is.
 *
 * @param costBased false to keep the cost-based optimiser out of the table's queries
 * @param vectorise false to keep them in row mode
 * @param lateralViews false where one would stop the optimiser that the table's queries need, as it
 *     does before Hive 4
 * @param distortions what Hive shows wrongly even so
 */
public record Precautions(
    boolean costBased, boolean vectorise, boolean lateralViews, List<Distortion> distortions) {
  public static final Precautions NONE = new Precautions(true, true, true, List.of());

  /**
   * A condition that always holds. The cost-based optimiser passes over any statement with such a
   * literal, so this needs no setting that a server might refuse.
   */
  public static final String NOT_COST_BASED = "_utf8 0x61 = 'a'";

  /** A column, or else the whole table, that no check can read. The message says why. */
  public record Distortion(Optional<String> column, String message) {
    public boolean affects(String query) {
      return column.map(name -> Sql.mentions(query, name)).orElse(true);
    }
  }
}
