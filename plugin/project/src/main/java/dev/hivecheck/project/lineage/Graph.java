package dev.hivecheck.project.lineage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.spec.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Lineage from column to column, across statements. A temporary table is named for its script too,
 * as in {@code default.tmp@job-hql}.
 */
public final class Graph {
  /** One source of one column. */
  public record ColumnEdge(
      String from, String to, boolean isPredicate, Optional<String> expression, Location at) {}

  private final Lineage lineage;
  private final Set<String> temporary = new HashSet<>();
  private final List<ColumnEdge> columnEdges = new ArrayList<>();

  public Graph(Lineage lineage) {
    this.lineage = lineage;
    lineage.statements().stream()
        .filter(Lineage.Statement::temporary)
        .forEach(statement -> temporary.add(scoped(statement.outputs().get(0), statement)));
    for (Lineage.Statement statement :
        lineage.statements().stream().filter(each -> !each.outputs().isEmpty()).toList()) {
      for (Edge edge : statement.edges()) {
        for (Vertex source : edge.sources().stream().filter(Vertex::isColumn).toList()) {
          edge.targets()
              .forEach(
                  target ->
                      columnEdges.add(
                          new ColumnEdge(
                              column(source, statement),
                              column(target, statement),
                              edge.isPredicate(),
                              edge.expression(),
                              statement.at())));
        }
      }
    }
  }

  private static String scoped(String table, Lineage.Statement statement) {
    return table + "@" + statement.script().replaceAll("[^\\w/]", "-");
  }

  /** A table's name in this graph. */
  public String table(String table, Lineage.Statement statement) {
    return temporary.contains(scoped(table, statement)) ? scoped(table, statement) : table;
  }

  public String column(Vertex vertex, Lineage.Statement statement) {
    return table(vertex.table(), statement) + "." + vertex.column();
  }

  public List<ColumnEdge> columnEdges() {
    return columnEdges;
  }

  /**
   * Where a check's columns are written and what they feed. With no columns named, that goes for
   * the whole table. Only a statement that {@code mayHaveRun} is named as a writer.
   */
  public Optional<Provenance> provenance(Subject subject, Predicate<Lineage.Statement> mayHaveRun) {
    String table = subject.qualifiedTable();
    Predicate<String> checked =
        column ->
            column.startsWith(table + ".")
                && (subject.columns().isEmpty()
                    || subject.columns().contains(column.substring(table.length() + 1)));
    List<Location> writers =
        lineage.statements().stream()
            .filter(mayHaveRun)
            .filter(
                statement ->
                    statement.outputs().contains(table)
                        && (!statement.inputs().isEmpty() || !statement.edges().isEmpty()))
            .filter(
                statement ->
                    statement.edges().isEmpty()
                        || statement.edges().stream()
                            .flatMap(edge -> edge.targets().stream())
                            .anyMatch(target -> checked.test(target.name())))
            .map(Lineage.Statement::at)
            .distinct()
            .toList();
    Map<String, List<ColumnEdge>> byFrom =
        columnEdges.stream()
            .filter(edge -> !edge.isPredicate())
            .collect(groupingBy(ColumnEdge::from));
    Set<String> fed = new TreeSet<>();
    Deque<String> open =
        byFrom.keySet().stream().filter(checked).collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      byFrom.getOrDefault(open.remove(), List.of()).stream()
          .map(ColumnEdge::to)
          .filter(fed::add)
          .forEach(open::add);
    }
    fed.removeIf(column -> column.contains("@") || checked.test(column));
    return writers.isEmpty() && fed.isEmpty()
        ? Optional.empty()
        : Optional.of(new Provenance(writers, List.copyOf(fed)));
  }
}
