package dev.hivecheck.core.scan;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Builds the one query of a scan. Rows are put in groups. For the udf method Hive then folds the
 * groups into one row; for the sql method each suspect is a group, and the client adds them up.
 * Each method that adds a result returns its column's index.
 */
public final class ScanQuery {
  /** The result's first column is the number of table rows that a result row stands for. */
  static final int ROWS = 0;

  /** The number of rows in a group, for {@link #total}. */
  public static final String GROUP_SIZE = "g0";

  private final Layers layers;
  private final Set<String> groups = new LinkedHashSet<>();
  private final List<String> perGroup = new ArrayList<>(List.of("count(*)"));
  private final List<String> totals = new ArrayList<>(List.of("sum(g0)"));
  private boolean folded;
  private long mostGroups = 1;

  ScanQuery(Layers layers) {
    this.layers = layers;
  }

  public Layers layers() {
    return layers;
  }

  /** Sums a BIGINT expression. The sum wraps around, as checksums need. */
  public int sum(String expression) {
    return aggregate("sum", expression);
  }

  /** Applies sum, min or max. */
  public int aggregate(String function, String expression) {
    return total(Sql.call(function, perGroup(Sql.call(function, expression))));
  }

  /** Counts the differences that {@code hivecheck_compare} finds, into a tally's text. */
  int tally(Method.Udf udf, String comparison) {
    return total(
        udf.call(
            "tally",
            List.of(
                foldBy(comparison + ".signature"),
                perGroup("min(" + comparison + ".sample)"),
                GROUP_SIZE)));
  }

  /**
   * Groups rows inside Hive, and returns the name that a {@link #total} has for a group's value.
   */
  public String foldBy(String expression) {
    folded = true;
    groups.add(expression);
    return perGroup(expression);
  }

  /** Sends each distinct value of an expression to the client. */
  public int groupBy(String expression) {
    String group = layers.compute(expression);
    groups.add(group);
    return total(perGroup(group));
  }

  /** Raises the bound on the result's rows. */
  public void expectSuspects(long most) {
    mostGroups += most;
  }

  private String perGroup(String expression) {
    perGroup.add(expression);
    return "g" + (perGroup.size() - 1);
  }

  /** An aggregate over the groups. */
  public int total(String expression) {
    totals.add(expression);
    return totals.size() - 1;
  }

  boolean streams() {
    return !folded && !groups.isEmpty();
  }

  /** The column in which each row of a streamed result says how many there are. */
  int resultSize() {
    return perGroup.size();
  }

  String sql() {
    List<String> named =
        IntStream.range(0, perGroup.size()).mapToObj(i -> perGroup.get(i) + " AS g" + i).toList();
    List<String> keys =
        new ArrayList<>(streams() ? layers.untraceable().stream().toList() : List.of());
    keys.addAll(groups);
    String grouped =
        Layers.select(named)
            + layers.from()
            + (keys.isEmpty() ? "" : "\nGROUP BY " + String.join(", ", keys));
    if (folded) {
      return Layers.select(totals) + "FROM " + Sql.nested(grouped, "grouped");
    }
    if (!streams()) {
      return grouped;
    }
    // With one row more than can be within bounds, a result that this limit cuts overflows a check.
    String bounded =
        mostGroups < Integer.MAX_VALUE ? grouped + "\nLIMIT " + (mostGroups + 1) : grouped;
    String columns =
        IntStream.range(0, perGroup.size()).mapToObj(i -> "g" + i).collect(joining(", "));
    return "SELECT "
        + columns
        + ", count(*) OVER () AS result_size\nFROM "
        + Sql.nested(bounded, "grouped");
  }
}
