package dev.hivecheck.core.lineage;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code lineage.json}. Its vertices and edges are in the format of Hive's LineageLogger. */
public final class LineageJson {
  private LineageJson() {}

  public static byte[] write(Lineage lineage) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("formatVersion", 1);
    fields.put("fingerprint", lineage.fingerprint());
    fields.put("statements", lineage.statements().stream().map(LineageJson::statement).toList());
    return JsonWriter.pretty(fields);
  }

  private static Map<String, Object> statement(Lineage.Statement statement) {
    Map<Lineage.Vertex, Integer> ids = new LinkedHashMap<>();
    Stream.concat(
            statement.edges().stream().flatMap(edge -> edge.targets().stream()),
            statement.edges().stream().flatMap(edge -> edge.sources().stream()))
        .forEach(vertex -> ids.putIfAbsent(vertex, ids.size()));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("script", statement.at().file());
    fields.put("line", statement.at().line());
    fields.put("runBy", statement.script());
    fields.put("inputs", statement.inputs());
    fields.put("outputs", statement.outputs());
    fields.put("temporary", statement.temporary());
    statement.problem().ifPresent(problem -> fields.put("problem", problem));
    fields.put(
        "vertices",
        ids.entrySet().stream()
            .map(
                id ->
                    new TreeMap<>(
                        Map.of(
                            "id",
                            id.getValue(),
                            "vertexType",
                            id.getKey().isColumn() ? "COLUMN" : "TABLE",
                            "vertexId",
                            id.getKey().name())))
            .toList());
    fields.put("edges", statement.edges().stream().map(edge -> edge(edge, ids)).toList());
    return fields;
  }

  private static Map<String, Object> edge(Lineage.Edge edge, Map<Lineage.Vertex, Integer> ids) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("sources", edge.sources().stream().map(ids::get).toList());
    fields.put("targets", edge.targets().stream().map(ids::get).toList());
    edge.expression().ifPresent(expression -> fields.put("expression", expression));
    fields.put("edgeType", edge.isPredicate() ? "PREDICATE" : "PROJECTION");
    return fields;
  }

  public static Lineage read(String text) {
    Json lineage = JsonReader.readValid(text);
    return new Lineage(
        lineage.member("fingerprint").text(),
        lineage.member("statements").map(LineageJson::readStatement));
  }

  private static Lineage.Statement readStatement(Json statement) {
    List<Lineage.Vertex> vertices =
        statement
            .member("vertices")
            .map(
                vertex ->
                    new Lineage.Vertex(
                        vertex.member("vertexType").text().equals("COLUMN"),
                        vertex.member("vertexId").text()));
    Function<Json, Lineage.Vertex> byId = id -> vertices.get(Integer.parseInt(id.text()));
    return new Lineage.Statement(
        new Location(
            statement.member("script").text(),
            Integer.parseInt(statement.member("line").text()),
            0),
        statement.member("runBy").text(),
        statement.member("inputs").map(Json::text),
        statement.member("outputs").map(Json::text),
        Boolean.parseBoolean(statement.member("temporary").text()),
        statement
            .member("edges")
            .map(
                edge ->
                    new Lineage.Edge(
                        edge.member("sources").map(byId),
                        edge.member("targets").map(byId),
                        edge.member("edgeType").text().equals("PREDICATE"),
                        Optional.ofNullable(edge.member("expression").textOrNull()))),
        Optional.ofNullable(statement.member("problem").textOrNull()));
  }
}
