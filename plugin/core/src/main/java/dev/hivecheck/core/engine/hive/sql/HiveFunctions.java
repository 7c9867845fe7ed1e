package dev.hivecheck.core.engine.hive.sql;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.core.engine.Functions;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Row;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Calls the functions of {@code plugin/udf}.
 *
 * <p>Their join is a sort, not Hive's JOIN. The rows of both tables are ordered by key and matched
 * as they stream past, so a key that a million rows share, or NULL, makes no product of them.
 *
 * @param prefix the database in which they are installed and a dot; or nothing, if they are
 *     temporary
 * @param definitions the statements that make them, if they are temporary
 */
public record HiveFunctions(String prefix, List<String> definitions) implements Functions {
  private static final String CANDIDATE = "grp, loose_digest, payload";

  /**
   * A packed row cannot be empty. Where it has no column it gets this cell, which nothing reads.
   */
  private static final List<String> FILLER = List.of("rand() < 0");

  /**
   * The most values that one nest of calls gathers. A deep one would overflow the stack of Hive's
   * parser.
   */
  private static final int MAX_NESTING = 20;

  private String call(String function, List<String> arguments) {
    return Sql.call(prefix + "hivecheck_" + function, arguments);
  }

  private static String rule(Input input) {
    return Sql.literal(Protocol.seal(input.rule()));
  }

  /**
   * A vectorised function takes three arguments at most, so a row's values are gathered one by one.
   */
  public String pack(List<String> values) {
    List<String> cells = values.isEmpty() ? FILLER : values;
    if (cells.size() > MAX_NESTING) {
      int third = cells.size() / 3;
      return call(
          "pack",
          List.of(
              pack(cells.subList(0, third)),
              pack(cells.subList(third, 2 * third)),
              pack(cells.subList(2 * third, cells.size()))));
    }
    String packed = call("pack", cells.subList(0, 1));
    for (String cell : cells.subList(1, cells.size())) {
      packed = call("pack", List.of(packed, cell));
    }
    return packed;
  }

  @Override
  public String compare(Input input) {
    List<String> arguments = new ArrayList<>(List.of(pack(input.cells())));
    input.json().ifPresent(arguments::add);
    arguments.add(rule(input));
    return call("compare", arguments);
  }

  @Override
  public String tally(String signature, String sample, String rows) {
    return call("tally", List.of(signature, sample, rows));
  }

  @Override
  public String match(JoinSide source, JoinSide target) {
    String matched =
        overSorted(
            "match", List.of(), "part, elements, entries, source, target, tally", source, target);
    return "SELECT part, sum(elements), sum(entries), sum(source), sum(target), "
        + call("tally", List.of("tally"))
        + "\nFROM "
        + Sql.nested(matched, "by_task")
        + "\nGROUP BY part";
  }

  @Override
  public Matched readMatch(Row row) {
    Totals totals = new Totals().add(row.sum(1), row.sum(2), row.sum(3), row.sum(4));
    totals.tally().merge(row.text(5));
    return new Matched((int) row.number(0), totals);
  }

  @Override
  public String listDiffering(JoinSide source, JoinSide target, int check, List<Column> key) {
    List<String> shown = new ArrayList<>();
    key.forEach(column -> shown.add("row_key[" + shown.size() + "] AS " + column.sql()));
    shown.addAll(List.of("row_count", "differences"));
    String differing =
        overSorted(
            "differing",
            List.of("'" + check + "'"),
            "row_key, row_count, differences",
            source,
            target);
    return Sql.select(shown) + "FROM " + Sql.nested(differing, "differing");
  }

  /** A query that feeds a table function the rows of both tables in order. */
  private String overSorted(
      String function, List<String> options, String results, JoinSide source, JoinSide target) {
    String both = candidates("source", source) + "\nUNION ALL\n" + candidates("target", target);
    // Hive drops a subquery's SORT BY. A window keeps its order.
    String sorted =
        "SELECT "
            + CANDIDATE
            + ", row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place\n"
            + "FROM "
            + Sql.nested(both, "both_sides");
    List<String> arguments = new ArrayList<>(List.of(CANDIDATE, "place"));
    arguments.addAll(options);
    source.inputs().forEach(input -> arguments.add(rule(input)));
    return "SELECT "
        + call(function, arguments)
        + " AS ("
        + results
        + ")\nFROM "
        + Sql.nested(sorted, "in_order");
  }

  private String candidates(String name, JoinSide side) {
    String emitted =
        side.pick()
            .map(pick -> emitPicked(name, side, pick))
            .orElseGet(() -> emit(name, side, cell -> cell, value -> value) + side.rows().from());
    // Before Hive 4, a table function right inside a UNION loses its columns' names.
    return "SELECT " + CANDIDATE + "\nFROM " + Sql.nested(emitted, name + "_rows");
  }

  /**
   * A table function would take the whole read out of vectorised mode. So the few rows that are
   * picked are sent on to it, in a stage of its own.
   */
  private String emitPicked(String name, JoinSide side, Pick pick) {
    Layers layers = side.rows().layers();
    String bucket = pick.bucket().apply(layers);
    Map<String, String> sent = new LinkedHashMap<>();
    UnaryOperator<String> send = value -> sent.computeIfAbsent(value, unused -> "c" + sent.size());
    String select = emit(name, side, layers::read, send);
    String nextStage =
        layers.precautions().vectorise() ? "\nDISTRIBUTE BY " + send.apply(bucket) : "";
    List<String> columns = new ArrayList<>();
    sent.forEach((value, alias) -> columns.add(value + " AS " + alias));
    String picked =
        Sql.select(columns) + layers.from() + " AND " + pick.condition().apply(bucket) + nextStage;
    return select + "FROM " + Sql.nested(picked, "picked");
  }

  /**
   * {@code read} names a value of the table, and {@code send} an argument that is made of those.
   */
  private String emit(
      String name, JoinSide side, UnaryOperator<String> read, UnaryOperator<String> send) {
    List<String> arguments = new ArrayList<>(List.of(Sql.literal(name)));
    for (Input input : side.inputs()) {
      arguments.add(rule(input));
      arguments.add(send.apply(pack(input.cells().stream().map(read).toList())));
      arguments.add(input.json().map(read).map(send).orElse("''"));
    }
    return "SELECT " + call("candidates", arguments) + " AS (" + CANDIDATE + ")\n";
  }

  @Override
  public List<String> definitionsFor(String query) {
    return query.contains("hivecheck_") ? definitions : List.of();
  }
}
