package dev.hivecheck.project.lineage;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Secrets;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The lineage of a project's scripts.
 *
 * @param fingerprint of the scripts and variables that it was made from
 * @param textDigest of those scripts' text alone
 * @param setupOnly whether those were the scripts of {@code setup} alone. What it has of any other
 *     script is from an earlier lineage.
 * @param tables the columns of those that could be made
 */
public record Lineage(
    String fingerprint,
    String textDigest,
    boolean setupOnly,
    List<Statement> statements,
    Map<String, List<Column>> tables) {
  public static final Lineage NONE = new Lineage("", "", false, List.of(), Map.of());

  /** A column of a table, and whether a script makes it from JSON. */
  public record Column(String name, String type, boolean fromJson) {}

  /**
   * One statement.
   *
   * @param script the file that was run, which may have sourced the one that holds the statement
   * @param temporary whether it creates a table that lasts only as long as that script
   * @param problem why it has no edges, if that is for a fault
   */
  public record Statement(
      Location at,
      String script,
      List<String> inputs,
      List<String> outputs,
      boolean temporary,
      List<Edge> edges,
      Optional<String> problem) {
    Stream<String> tables() {
      return Stream.concat(inputs.stream(), outputs.stream());
    }

    /** As if a table had had its later name all along. */
    Statement renaming(String from, String to) {
      UnaryOperator<List<String>> tables =
          names -> names.stream().map(name -> name.equals(from) ? to : name).distinct().toList();
      UnaryOperator<List<Vertex>> vertices =
          all ->
              all.stream()
                  .map(
                      vertex ->
                          vertex.table().equals(from)
                              ? new Vertex(
                                  vertex.isColumn(), to + vertex.name().substring(from.length()))
                              : vertex)
                  .toList();
      List<Edge> renamed =
          edges.stream()
              .map(
                  edge ->
                      new Edge(
                          vertices.apply(edge.sources()),
                          vertices.apply(edge.targets()),
                          edge.isPredicate(),
                          edge.expression()))
              .toList();
      return new Statement(
          at, script, tables.apply(inputs), tables.apply(outputs), temporary, renamed, problem);
    }

    private Statement hiding(Secrets secrets) {
      List<Edge> hidden =
          edges.stream()
              .map(
                  edge ->
                      new Edge(
                          edge.sources(),
                          edge.targets(),
                          edge.isPredicate(),
                          edge.expression().map(secrets::hideIn)))
              .toList();
      return new Statement(
          at, script, inputs, outputs, temporary, hidden, problem.map(secrets::hideIn));
    }
  }

  /** A script's expressions have its variables' values in them. */
  public Lineage hiding(Secrets secrets) {
    return new Lineage(
        fingerprint,
        textDigest,
        setupOnly,
        statements.stream().map(statement -> statement.hiding(secrets)).toList(),
        tables);
  }

  /** This lineage of {@code setup}'s scripts, with what an earlier one has of some others. */
  public Lineage over(Lineage earlier, Set<String> otherScripts) {
    Map<String, List<Column>> allTables = new TreeMap<>(earlier.tables);
    allTables.putAll(tables);
    return new Lineage(
        fingerprint,
        textDigest,
        true,
        Stream.concat(statements.stream(), earlier.runBy(otherScripts).stream()).toList(),
        allTables);
  }

  public List<Statement> runBy(Set<String> scripts) {
    return statements.stream().filter(statement -> scripts.contains(statement.script())).toList();
  }
}
