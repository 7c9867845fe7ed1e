package dev.hivecheck.core.sql;

import java.util.List;
import java.util.Optional;

/**
 * What it takes for an engine to show a table as it is.
 *
 * @param conditions terms that always hold, and that steer the optimiser
 * @param vectorise false to keep the table's queries in row mode
 * @param lateralViews false to leave out any that a query can do without
 * @param distortions what the engine shows wrongly even so
 */
public record Precautions(
    List<String> conditions,
    boolean vectorise,
    boolean lateralViews,
    List<Distortion> distortions) {
  public static final Precautions NONE = new Precautions(List.of(), true, true, List.of());

  /** A column, or else the whole table, that no check can read. The message says why. */
  public record Distortion(Optional<String> column, String message) {
    public boolean affects(String query) {
      return column.map(name -> Sql.mentions(query, name)).orElse(true);
    }
  }

  /** These in row mode, unless the lateral view that forces it cannot be had. */
  public Precautions inRowMode() {
    return new Precautions(conditions, vectorise && !lateralViews, lateralViews, distortions);
  }

  /** For a query over two subqueries, each of which has taken its own. */
  public static Precautions ofJoin(Precautions left, Precautions right) {
    return new Precautions(List.of(), true, left.lateralViews && right.lateralViews, List.of());
  }
}
