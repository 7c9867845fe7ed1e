package dev.hivecheck.project.lineage;

import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.common.Templates;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.sql.Schema;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code lineage.html}: one file that works offline. */
public final class LineagePage {
  private static final int ROW_HEIGHT = 20;
  private static final int CHARACTER_WIDTH = 8;

  private LineagePage() {}

  /** {@code states} gives some columns one of {@code checked}, {@code failing} and {@code gap}. */
  public static byte[] render(
      Lineage lineage, Map<String, Schema> schemas, Map<String, String> states) {
    Graph graph = new Graph(lineage);
    Map<String, Set<String>> columns = columnsByTable(lineage, graph, schemas);
    Layout layout = layOut(lineage, graph, columns);

    Map<String, Object> data = new LinkedHashMap<>();
    data.put("rowHeight", ROW_HEIGHT);
    data.put(
        "tables",
        columns.entrySet().stream()
            .map(table -> List.of(table.getKey(), layout.box(table.getKey()), table.getValue()))
            .toList());
    data.put("arrows", layout.arrows());
    data.put(
        "links",
        graph.columnEdges().stream()
            .map(
                edge ->
                    List.of(
                        edge.from(),
                        edge.to(),
                        edge.isPredicate(),
                        edge.expression().orElse(""),
                        edge.at()))
            .toList());
    data.put("states", states);
    List<String> problems =
        lineage.statements().stream()
            .flatMap(
                statement ->
                    statement.problem().map(problem -> statement.at() + ": " + problem).stream())
            .toList();
    // In a script element, only "<" can end the text early.
    return Templates.render(
        LineagePage.class,
        "lineage",
        Map.of(
            "data",
            JsonWriter.write(data).replace("<", "\\u003c"),
            "problems",
            problems,
            "problemCount",
            problems.size(),
            "anyProblem",
            !problems.isEmpty()));
  }

  /** In the schema's order, and then any that only an edge names. */
  private static Map<String, Set<String>> columnsByTable(
      Lineage lineage, Graph graph, Map<String, Schema> schemas) {
    Map<String, Set<String>> columns = new TreeMap<>();
    Function<String, Set<String>> columnsOf =
        table -> columns.computeIfAbsent(table, name -> new LinkedHashSet<>());
    for (Lineage.Statement statement : lineage.statements()) {
      for (String table :
          Stream.concat(statement.inputs().stream(), statement.outputs().stream()).toList()) {
        List<String> declared =
            Optional.ofNullable(schemas.get(table)).map(Schema::names).orElse(List.of());
        columnsOf.apply(graph.table(table, statement)).addAll(declared);
      }
    }
    graph.columnEdges().stream()
        .flatMap(edge -> Stream.of(edge.from(), edge.to()))
        .map(name -> new Vertex(true, name))
        .forEach(vertex -> columnsOf.apply(vertex.table()).add(vertex.column()));
    return columns;
  }

  private static Layout layOut(Lineage lineage, Graph graph, Map<String, Set<String>> columns) {
    Layout layout = new Layout();
    columns.forEach(
        (table, names) -> {
          int longest =
              Stream.concat(Stream.of(table), names.stream())
                  .mapToInt(String::length)
                  .max()
                  .orElse(0);
          layout.addBox(
              table, (longest + 5) * CHARACTER_WIDTH, (names.size() + 1) * ROW_HEIGHT + 8);
        });
    Set<List<String>> flows = new LinkedHashSet<>();
    for (Lineage.Statement statement : lineage.statements()) {
      for (String from : statement.inputs()) {
        statement.outputs().stream()
            .filter(to -> !to.equals(from))
            .forEach(
                to -> flows.add(List.of(graph.table(from, statement), graph.table(to, statement))));
      }
    }
    flows.forEach(flow -> layout.addArrow(flow.get(0), flow.get(1)));
    layout.run();
    return layout;
  }
}
