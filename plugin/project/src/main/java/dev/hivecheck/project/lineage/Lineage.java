package dev.hivecheck.project.lineage;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Secrets;
import dev.hivecheck.core.engine.sandbox.Edge;
import java.util.List;
import java.util.Optional;

/**
 * The lineage of a project's scripts.
 *
 * @param fingerprint of the scripts and variables that it was made from
 */
public record Lineage(String fingerprint, List<Statement> statements) {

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
