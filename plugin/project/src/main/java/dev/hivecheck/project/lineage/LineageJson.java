package dev.hivecheck.project.lineage;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hivecheck.core.common.JsonFiles;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code lineage.json}. Its vertices and edges are in the format of Hive's LineageLogger. Users
 * store it, so fields may be added but never changed.
 */
public record LineageJson(
    int formatVersion,
    @JsonProperty(required = true) String fingerprint,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable String textDigest,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean setupOnly,
    @JsonProperty(required = true) List<StatementJson> statements,
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
        @Nullable Map<String, List<Lineage.Column>> tables) {
  private static final String FILE = "lineage.json";

  private static final int FORMAT_VERSION = 1;

  enum VertexType {
    COLUMN,
    TABLE
  }

  enum EdgeType {
    PROJECTION,
    PREDICATE
  }

  /** An edge names a vertex by its id, which is its place in the statement's list. */
  record VertexJson(int id, String vertexId, VertexType vertexType) {}

  record EdgeJson(
      List<Integer> sources,
      List<Integer> targets,
      @Nullable String expression,
      EdgeType edgeType) {}

  record StatementJson(
      String script,
      int line,
      String runBy,
      List<String> inputs,
      List<String> outputs,
      boolean temporary,
      @Nullable String problem,
      List<VertexJson> vertices,
      List<EdgeJson> edges) {
    static StatementJson of(Lineage.Statement statement) {
      Map<Vertex, Integer> ids = new LinkedHashMap<>();
      Stream.concat(
              statement.edges().stream().flatMap(edge -> edge.targets().stream()),
              statement.edges().stream().flatMap(edge -> edge.sources().stream()))
          .forEach(vertex -> ids.putIfAbsent(vertex, ids.size()));
      List<VertexJson> vertices = new ArrayList<>();
      ids.forEach(
          (vertex, id) ->
              vertices.add(
                  new VertexJson(
                      id,
                      vertex.name(),
                      vertex.isColumn() ? VertexType.COLUMN : VertexType.TABLE)));
      List<EdgeJson> edges =
          statement.edges().stream()
              .map(
                  edge ->
                      new EdgeJson(
                          edge.sources().stream().map(ids::get).toList(),
                          edge.targets().stream().map(ids::get).toList(),
                          edge.expression().orElse(null),
                          edge.isPredicate() ? EdgeType.PREDICATE : EdgeType.PROJECTION))
              .toList();
      return new StatementJson(
          statement.at().file(),
          statement.at().line(),
          statement.script(),
          statement.inputs(),
          statement.outputs(),
          statement.temporary(),
          statement.problem().orElse(null),
          vertices,
          edges);
    }

    Lineage.Statement toStatement() {
      List<Edge> read =
          edges.stream()
              .map(
                  edge ->
                      new Edge(
                          named(edge.sources()),
                          named(edge.targets()),
                          edge.edgeType() == EdgeType.PREDICATE,
                          Optional.ofNullable(edge.expression())))
              .toList();
      return new Lineage.Statement(
          new Location(script, line, 0),
          runBy,
          inputs,
          outputs,
          temporary,
          read,
          Optional.ofNullable(problem));
    }

    private List<Vertex> named(List<Integer> ids) {
      return ids.stream()
          .map(vertices::get)
          .map(vertex -> new Vertex(vertex.vertexType() == VertexType.COLUMN, vertex.vertexId()))
          .toList();
    }
  }

  public static void write(Lineage lineage, Path folder) {
    ProjectFiles.write(
        folder.resolve(FILE),
        JsonFiles.write(
            new LineageJson(
                FORMAT_VERSION,
                lineage.fingerprint(),
                lineage.textDigest(),
                lineage.setupOnly(),
                lineage.statements().stream().map(StatementJson::of).toList(),
                lineage.tables())));
  }

  /** Nothing if the folder has no such file of hivecheck's, or a damaged one. */
  public static Optional<Lineage> read(Path folder) {
    Optional<LineageJson> stored = JsonFiles.read(folder.resolve(FILE), LineageJson.class);
    try {
      return stored.map(LineageJson::toLineage);
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
  }

  private Lineage toLineage() {
    return new Lineage(
        fingerprint,
        requireNonNullElse(textDigest, ""),
        setupOnly,
        statements.stream().map(StatementJson::toStatement).toList(),
        requireNonNullElse(tables, Map.of()));
  }
}
