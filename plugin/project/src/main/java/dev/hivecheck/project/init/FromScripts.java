package dev.hivecheck.project.init;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.core.sql.Token;
import dev.hivecheck.project.lineage.Analysis;
import dev.hivecheck.project.lineage.JsonOrigin;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proposes checks from the scripts' lineage: their get_json_object and json_tuple calls give the
 * paths.
 *
 * @param specs the folder that the spec will be in
 * @param variables the values that the build gives
 */
public record FromScripts(
    Analysis analysis, Path project, Path specs, Map<String, String> variables) {
  public Draft draft() {
    Draft draft = new Draft();
    Stream.concat(analysis.unsetVariables().stream(), variables.keySet().stream())
        .forEach(name -> draft.variable(name, Optional.ofNullable(variables.get(name))));
    Map<List<String>, List<JsonOrigin>> bySource =
        JsonOrigin.findIn(analysis).stream()
            .filter(
                origin ->
                    origin.path().isPresent()
                        && column(origin.target()).isPresent()
                        && column(origin.source())
                            .filter(json -> json.type().is(CellType.STRING))
                            .isPresent())
            .collect(
                groupingBy(
                    origin -> List.of(origin.target().table(), origin.source().name()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Set<String> seen = new HashSet<>();
    bySource
        .values()
        .forEach(origins -> propose(origins, !seen.add(origins.get(0).target().table()), draft));
    addSetup(seen, draft);
    return draft;
  }

  private Optional<Column> column(Vertex vertex) {
    return Optional.ofNullable(analysis.schemas().get(vertex.table()))
        .flatMap(schema -> schema.find(vertex.column()));
  }

  private Optional<String> partition(String table) {
    return requireNonNull(analysis.schemas().get(table)).columns().stream()
        .filter(
            column ->
                column.partition()
                    && (variables.containsKey(column.name())
                        || analysis.unsetVariables().contains(column.name())))
        .map(column -> Draft.partition(column.name()))
        .findFirst();
  }

  private void propose(List<JsonOrigin> origins, boolean needsName, Draft draft) {
    JsonOrigin first = origins.get(0);
    Map<String, String> maps = new LinkedHashMap<>();
    Map<String, String> columns = new LinkedHashMap<>();
    for (JsonOrigin origin : origins) {
      (column(origin.target()).orElseThrow().type() instanceof DataType.MapOf ? maps : columns)
          .put(origin.target().column(), origin.path().orElseThrow());
    }
    Optional<String> each =
        origins.stream()
            .filter(origin -> origin.path().orElseThrow().startsWith("@"))
            .findFirst()
            .map(origin -> origin.statement().parsed().exploded().get(0).replace("[*]", ""));
    Map<String, String> key = key(columns, each.isPresent());

    List<String> lines = new ArrayList<>(List.of("table: " + Draft.scalar(first.target().table())));
    if (needsName) {
      lines.add("name: " + Draft.scalar(first.target().table() + " from " + first.source().name()));
    }
    partition(first.target().table()).ifPresent(lines::add);
    lines.add(
        key.isEmpty()
            ? "# key: [...]  # with a key here and in the source, a changed row is named, and not"
                + " just missed"
            : "key: " + Draft.list(key.keySet()));
    lines.addAll(List.of("source:", "  table: " + Draft.scalar(first.source().table())));
    partition(first.source().table()).ifPresent(line -> lines.add("  " + line));
    filter(first)
        .ifPresent(
            where -> lines.add("  # where: " + Draft.scalar(where) + "  # the job's own filter"));
    lines.add("  json: " + Draft.scalar(first.source().column()));
    each.ifPresent(path -> lines.add("  each: " + Draft.scalar(path)));
    if (!key.isEmpty()) {
      lines.add("  key: " + Draft.list(key.values()));
    }
    lines.add("pairs:");
    maps.forEach((map, path) -> lines.add(Draft.map(Optional.empty(), path, map)));
    if (!columns.isEmpty()) {
      lines.addAll(Draft.columns("fields", Optional.empty(), columns));
    }
    draft.table(
        "Written by "
            + first.statement().lineage().at()
            + ". If that drops rows on purpose, give the source the same \"where\".",
        lines);
  }

  /**
   * It is only offered: whether the job should drop those rows is what the check is there to ask.
   */
  private Optional<String> filter(JsonOrigin origin) {
    String table = origin.source().table();
    return origin.statement().lineage().edges().stream()
        .filter(
            edge ->
                edge.isPredicate()
                    && edge.sources().stream().allMatch(source -> source.table().equals(table))
                    && edge.sources().stream()
                        .anyMatch(source -> column(source).filter(Column::partition).isEmpty()))
        .flatMap(edge -> edge.expression().stream())
        .map(this::asTyped)
        .reduce((one, another) -> one + " and " + another);
  }

  /** Without the aliases that Hive adds, and with a variable where its name stood in. */
  private String asTyped(String expression) {
    return Token.split(expression).stream()
        .map(
            token ->
                token.type() == Token.Type.CODE
                    ? token.text().replaceAll("(?<![\\w.])[A-Za-z_]\\w*\\.(?=[A-Za-z_])", "")
                    : analysis.unsetVariables().stream()
                        .filter(name -> token.text().equals("'" + name + "'"))
                        .map(name -> "'${" + name + "}'")
                        .findFirst()
                        .orElse(token.text()))
        .collect(Collectors.joining());
  }

  /** The first column that is called like an id, of the document and of the element. */
  private static Map<String, String> key(Map<String, String> columns, boolean hasElements) {
    Map<String, String> key = new LinkedHashMap<>();
    for (String root : hasElements ? List.of("$", "@") : List.of("$")) {
      columns.entrySet().stream()
          .filter(
              column ->
                  column.getValue().startsWith(root)
                      && column.getKey().matches("(.*_)?(id|key|sku|code)"))
          .findFirst()
          .ifPresent(column -> key.put(column.getKey(), column.getValue()));
    }
    return key;
  }

  private void addSetup(Set<String> checked, Draft draft) {
    SetupOrder order =
        SetupOrder.of(
            analysis.statements().stream().map(Analysis.Analysed::lineage).toList(), checked);
    order.definitions().forEach(script -> draft.setup(runLine(script)));
    order.unfilled().stream()
        .filter(analysis.schemas()::containsKey)
        .forEach(table -> draft.setup(loadLine(table)));
    order.jobs().forEach(script -> draft.setup(runLine(script)));
  }

  private String runLine(String script) {
    Path fromSpecs = specs.toAbsolutePath().relativize(project.toAbsolutePath().resolve(script));
    return "- " + Draft.scalar(fromSpecs.toString().replace(File.separatorChar, '/'));
  }

  private String loadLine(String table) {
    return "# - {load: %s.jsonl, into: %s%s}  # add this file"
        .formatted(
            TableName.parse(table).table(),
            table,
            partition(table).map(line -> ", " + line).orElse(""));
  }
}
