package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hivecheck.core.api.RunListener;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.run.Engines;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.project.ProjectGoals;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import dev.hivecheck.project.lineage.TextDigest;
import dev.hivecheck.project.script.Scripts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The files that the lineage page is drawn from, for graphs that Hive would take minutes to
 * compile. It keeps its own account of what depends on what, by which tests judge the page.
 */
final class StoredRun {
  final Project project = Project.embedded();
  final Map<String, List<Lineage.Column>> tables = new TreeMap<>();
  private final List<Lineage.Statement> statements = new ArrayList<>();
  private final List<String> entries = new ArrayList<>();
  private final List<Map<String, Object>> results = new ArrayList<>();

  /** Pairs of a column or table, and one that depends on it directly. */
  private final List<List<String>> dependencies = new ArrayList<>();

  /** An INSERT, as it is put together. */
  final class Insert {
    private final String table;
    private final Map<String, Edge> values = new LinkedHashMap<>();
    private final List<String> keys = new ArrayList<>();

    private Insert(String table) {
      this.table = table;
    }

    Insert column(String name, String expression, String... sources) {
      values.put(
          name,
          new Edge(
              columns(Stream.of(sources)),
              columns(Stream.of(table + "." + name)),
              false,
              Optional.of(expression)));
      Stream.of(sources).forEach(source -> dependencies.add(List.of(source, table + "." + name)));
      return this;
    }

    Insert joinedOn(String... columns) {
      keys.addAll(List.of(columns));
      keys.forEach(key -> dependencies.add(List.of(key, table)));
      return this;
    }

    void at(String script, int line) {
      List<Edge> edges = new ArrayList<>(values.values());
      if (!keys.isEmpty()) {
        edges.add(
            new Edge(
                columns(keys.stream()),
                columns(values.keySet().stream().map(name -> table + "." + name)),
                true,
                Optional.of(String.join(" = ", keys))));
      }
      tables.put(
          table,
          values.entrySet().stream()
              .map(
                  value ->
                      new Lineage.Column(
                          value.getKey(),
                          value.getKey().endsWith("id") ? "bigint" : "string",
                          value.getValue().expression().orElseThrow().contains("json")))
              .toList());
      List<String> inputs =
          edges.stream()
              .flatMap(edge -> edge.sources().stream())
              .map(Vertex::table)
              .distinct()
              .toList();
      add(new Location(script, line, 0), inputs, table, edges, Optional.empty());
    }
  }

  Insert insert(String table) {
    return new Insert(table);
  }

  void create(String table, String... columns) {
    tables.put(
        table, Stream.of(columns).map(name -> new Lineage.Column(name, "string", false)).toList());
    add(
        new Location("ddl/tables.sql", tables.size(), 0),
        List.of(),
        table,
        List.of(),
        Optional.empty());
  }

  void unreadable(String script, String input, String output, String problem) {
    add(new Location(script, 1, 0), List.of(input), output, List.of(), Optional.of(problem));
  }

  private void add(
      Location at, List<String> inputs, String output, List<Edge> edges, Optional<String> problem) {
    statements.add(
        new Lineage.Statement(at, at.file(), inputs, List.of(output), false, edges, problem));
    inputs.forEach(input -> dependencies.add(List.of(input, output)));
  }

  private static List<Vertex> columns(Stream<String> names) {
    return names.map(name -> new Vertex(true, name)).toList();
  }

  /**
   * A check named "fields", with these fields in the report; with none, it is in the specs alone.
   */
  void check(String table, List<String> columns, Map<String, Object> result) {
    entries.add(
        "- {table: %s, key: [id], source: {table: ods.any, json: payload, key: [$.id]}, pairs: [{name: fields, columns: {%s}}]}"
            .formatted(
                table,
                columns.stream().map(column -> column + ": $." + column).collect(joining(", "))));
    if (!result.isEmpty()) {
      reported(table + ":fields", result);
    }
  }

  void reported(String id, Map<String, Object> result) {
    Map<String, Object> check = new HashMap<>(result);
    check.put("id", id);
    results.add(check);
  }

  /** Every column and table that leads to this one or follows from it, and itself. */
  Set<String> pathOf(String name) {
    Set<String> path = closure(name, 0, 1);
    path.addAll(closure(name, 1, 0));
    return path;
  }

  private Set<String> closure(String name, int from, int to) {
    Set<String> reached = new TreeSet<>(Set.of(name));
    // What chooses a table's rows is not upstream of it, but what it is made from is.
    List<List<String>> followed =
        dependencies.stream()
            .filter(
                pair ->
                    from == 0 || tables.containsKey(pair.get(0)) == tables.containsKey(pair.get(1)))
            .toList();
    for (int size = 0; size < reached.size(); ) {
      size = reached.size();
      followed.stream()
          .filter(pair -> reached.contains(pair.get(from)))
          .forEach(pair -> reached.add(pair.get(to)));
    }
    return reached;
  }

  /** Stores the files, and draws the page. */
  Path draw() {
    if (!entries.isEmpty()) {
      project.spec("tables:\n" + String.join("\n", entries));
    }
    if (!results.isEmpty()) {
      Map<String, Object> report =
          Map.of("formatVersion", 1, "status", "failed", "vars", Map.of(), "checks", results);
      project
          .file("target/hivecheck/report.json", new ObjectMapper().valueToTree(report).toString())
          .file("target/hivecheck/report.html", "<title>hivecheck: failed</title>");
    }
    if (!statements.isEmpty()) {
      String ofNoScript =
          new TextDigest(new Scripts(project.folder(), List.of(), List.of(), Map.of()))
              .with(List.of());
      LineageJson.write(
          new Lineage("", ofNoScript, false, statements, tables),
          project.folder().resolve("target/hivecheck"));
    }
    return redraw();
  }

  /** Draws the page from the files as they are. */
  Path redraw() {
    RunListener silent = (level, line) -> {};
    new ProjectGoals()
        .drawLineage(
            new GoalContext(
                project.options(), silent, new Engines(project.options(), silent, Build::resolve)));
    return project.folder().resolve("target/hivecheck/lineage.html");
  }
}
