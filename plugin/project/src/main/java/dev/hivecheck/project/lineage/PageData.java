package dev.hivecheck.project.lineage;

import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.report.Reports.LastCheck;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the page's script reads. It numbers the vertices: each table in turn, followed by its
 * columns.
 */
record PageData(List<Table> tables, List<Statement> statements, List<PageCheck> checks) {
  record Table(String name, List<Lineage.Column> columns) {}

  record Statement(
      String at,
      List<Integer> inputs,
      List<Integer> outputs,
      List<NumberedEdge> edges,
      @Nullable String problem) {}

  record NumberedEdge(List<Integer> sources, List<Integer> targets, @Nullable String expression) {}

  static PageData of(Lineage lineage, List<CheckedColumns> specified, List<LastCheck> results) {
    Graph graph = new Graph(lineage.statements());
    Catalog catalog = new Catalog(lineage);
    for (Lineage.Statement statement : graph.statements()) {
      statement.tables().forEach(catalog::table);
      for (Edge edge : Graph.edges(statement)) {
        Stream.concat(edge.sources().stream(), edge.targets().stream()).forEach(catalog::add);
      }
    }
    List<PageCheck> checks = PageCheck.join(specified, results, catalog.columns::containsKey);
    checks.forEach(catalog::add);

    List<Table> tables = catalog.tables();
    Map<Vertex, Integer> numbers = new HashMap<>();
    int next = 0;
    for (Table table : tables) {
      numbers.put(new Vertex(false, table.name()), next++);
      for (Lineage.Column column : table.columns()) {
        numbers.put(new Vertex(true, table.name() + "." + column.name()), next++);
      }
    }
    return new PageData(
        tables,
        graph.statements().stream().map(statement -> numbered(statement, numbers)).toList(),
        checks);
  }

  private static Statement numbered(Lineage.Statement statement, Map<Vertex, Integer> numbers) {
    Function<List<Vertex>, List<Integer>> number =
        vertices -> vertices.stream().map(numbers::get).toList();
    return new Statement(
        statement.at().toString(),
        number.apply(Graph.rowsOf(statement.inputs().stream())),
        number.apply(Graph.rowsOf(statement.outputs().stream())),
        Graph.edges(statement).stream()
            .map(
                edge ->
                    new NumberedEdge(
                        number.apply(edge.sources()),
                        number.apply(edge.targets()),
                        edge.expression().orElse(null)))
            .toList(),
        statement.problem().orElse(null));
  }

  /** Each table's declared columns, and then any that only an edge or a check names. */
  private static final class Catalog {
    private final Lineage lineage;
    private final Map<String, Map<String, Lineage.Column>> columns = new TreeMap<>();

    Catalog(Lineage lineage) {
      this.lineage = lineage;
    }

    Map<String, Lineage.Column> table(String name) {
      return columns.computeIfAbsent(
          name,
          unused -> {
            Map<String, Lineage.Column> declared = new LinkedHashMap<>();
            lineage
                .tables()
                .getOrDefault(name, List.of())
                .forEach(column -> declared.put(column.name(), column));
            return declared;
          });
    }

    void add(Vertex vertex) {
      add(vertex.table(), vertex.isColumn() ? List.of(vertex.column()) : List.of());
    }

    void add(PageCheck check) {
      if (check.table() != null) {
        add(check.table(), check.columns());
        add(check.table(), check.differingColumns());
      }
    }

    private void add(String table, List<String> names) {
      Map<String, Lineage.Column> known = table(table);
      names.forEach(name -> known.putIfAbsent(name, new Lineage.Column(name, "", false)));
    }

    List<Table> tables() {
      return columns.entrySet().stream()
          .map(table -> new Table(table.getKey(), List.copyOf(table.getValue().values())))
          .toList();
    }
  }
}
