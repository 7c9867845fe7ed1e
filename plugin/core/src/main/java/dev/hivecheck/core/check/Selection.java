package dev.hivecheck.core.check;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A relation fitted to its real table: which rows to read, and which partitions must have some.
 *
 * @param from a query's text from FROM on
 * @param renamed the names that {@code from} gives to expressions over the table, where it hides
 *     the table
 */
public record Selection(
    Schema schema,
    Precautions precautions,
    String from,
    List<Partition> partitions,
    Map<String, String> renamed) {
  /** One combination of the listed values, named as in {@code dt=2026-12-01/hour=3}. */
  public record Partition(String name, String condition) {}

  public static Selection of(Relation relation, Schema schema, Precautions precautions) {
    List<String> conditions = new ArrayList<>();
    List<Partition> partitions = List.of();
    for (Relation.Filter filter : relation.partition()) {
      Column column = schema.column(filter.column());
      List<String> literals = filter.values().stream().map(column::literal).toList();
      conditions.add(
          column.value()
              + (literals.size() == 1 ? " = " + literals.get(0) : Sql.call(" IN ", literals)));
      List<Partition> own =
          filter.values().stream()
              .map(
                  value ->
                      new Partition(
                          column.name() + "=" + value.value(),
                          column.value() + " = " + column.literal(value)))
              .toList();
      partitions = partitions.isEmpty() ? own : combine(partitions, own);
    }
    relation.where().ifPresent(where -> conditions.add(where.value()));
    if (!precautions.costBased()) {
      conditions.add(Precautions.NOT_COST_BASED);
    }
    String from =
        "FROM "
            + schema.table().sql()
            + (conditions.isEmpty() ? "" : "\nWHERE " + String.join(" AND ", conditions));
    return new Selection(schema, precautions, from, partitions, Map.of());
  }

  private static List<Partition> combine(List<Partition> outer, List<Partition> inner) {
    return outer.stream()
        .flatMap(
            a ->
                inner.stream()
                    .map(
                        b ->
                            new Partition(
                                a.name() + "/" + b.name(),
                                a.condition() + " AND " + b.condition())))
        .toList();
  }

  /** One row for each distinct combination of these expressions. */
  Selection distinct(Collection<String> expressions, Method method) {
    Layers layers = layers(method);
    Map<String, String> names = new LinkedHashMap<>();
    expressions.forEach(expression -> names.putIfAbsent(expression, "distinct" + names.size()));
    List<String> columns = new ArrayList<>();
    names.forEach((expression, name) -> columns.add(layers.read(expression) + " AS " + name));
    List<Partition> flagged = new ArrayList<>();
    for (Partition partition : partitions) {
      columns.add(
          "max("
              + layers.read("if(" + partition.condition() + ", 1, 0)")
              + ") AS partition"
              + flagged.size());
      flagged.add(new Partition(partition.name(), "partition" + flagged.size() + " = 1"));
    }
    String groups = names.keySet().stream().map(layers::read).collect(joining(", "));
    String query = Layers.select(columns) + layers.from() + "\nGROUP BY " + groups;
    return new Selection(
        schema, precautions, "FROM " + Sql.nested(query, "distinct_rows"), flagged, names);
  }

  /** The start of a query over these rows. */
  public Layers layers(Method method) {
    Layers layers =
        new Layers(
            from, method.vectorise() && (precautions.vectorise() || !precautions.lateralViews()));
    return precautions.lateralViews() ? layers : layers.sparingLateralViews();
  }

  /** How a query over {@link #from} writes an expression over the table. */
  public String value(String expression) {
    return renamed.getOrDefault(expression, expression);
  }
}
