package dev.hivecheck.core.lineage;

import dev.hivecheck.core.Location;
import dev.hivecheck.core.Secrets;
import java.util.List;
import java.util.Optional;

/**
 * The lineage of a project's scripts.
 *
 * @param fingerprint of the scripts and variables that it was made from
 */
public record Lineage(String fingerprint, List<Statement> statements) {
  /** A column as {@code db.table.column}, or a whole table. */
  public record Vertex(boolean isColumn, String name) {
    public String table() {
      return isColumn && name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public String column() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  /**
   * The targets are computed from the sources; or, for a predicate, their rows are chosen by them.
   */
  public record Edge(
      List<Vertex> sources,
      List<Vertex> targets,
      boolean isPredicate,
      Optional<String> expression) {}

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
        fingerprint, statements.stream().map(statement -> statement.hiding(secrets)).toList());
  }
}
