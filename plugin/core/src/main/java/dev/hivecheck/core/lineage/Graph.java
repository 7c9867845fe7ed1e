package dev.hivecheck.core.lineage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.hivecheck.core.Location;
import dev.hivecheck.core.check.Subject;
import dev.hivecheck.core.result.Provenance;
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
  public record Link(
      String from, String to, boolean isPredicate, Optional<String> expression, Location at) {}

  private final Lineage lineage;
  private final Set<String> temporary = new HashSet<>();
  private final List<Link> links = new ArrayList<>();

  public Graph(Lineage lineage) {
    this.lineage = lineage;
    lineage.statements().stream()
        .filter(Lineage.Statement::temporary)
        .forEach(statement -> temporary.add(scoped(statement.outputs().get(0), statement)));
    for (Lineage.Statement statement :
        lineage.statements().stream().filter(each -> !each.outputs().isEmpty()).toList()) {
      for (Lineage.Edge edge : statement.edges()) {
        for (Lineage.Vertex source :
            edge.sources().stream().filter(Lineage.Vertex::isColumn).toList()) {
          edge.targets()
              .forEach(
                  target ->
                      links.add(
                          new Link(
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

  public String column(Lineage.Vertex vertex, Lineage.Statement statement) {
    return table(vertex.table(), statement) + "." + vertex.column();
  }

  public List<Link> links() {
    return links;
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
    Map<String, List<Link>> byFrom =
        links.stream().filter(link -> !link.isPredicate()).collect(groupingBy(Link::from));
    Set<String> fed = new TreeSet<>();
    Deque<String> open =
        byFrom.keySet().stream().filter(checked).collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      byFrom.getOrDefault(open.remove(), List.of()).stream()
          .map(Link::to)
          .filter(fed::add)
          .forEach(open::add);
    }
    fed.removeIf(column -> column.contains("@") || checked.test(column));
    return writers.isEmpty() && fed.isEmpty()
        ? Optional.empty()
        : Optional.of(new Provenance(writers, List.copyOf(fed)));
  }
}
