package dev.hivecheck.project.init;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.project.lineage.Lineage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What must run, and be loaded, before some tables can be checked. A repository's other scripts
 * would only slow the build down, or break it.
 *
 * @param definitions the scripts that read no table
 * @param unfilled the tables that the jobs read, and no script fills
 * @param jobs the other scripts, in the order of their data
 */
record SetupOrder(List<String> definitions, List<String> unfilled, List<String> jobs) {
  private record Script(String name, Set<String> reads, Set<String> writes, Set<String> fills) {
    static Script of(String name, List<Lineage.Statement> statements) {
      return new Script(
          name,
          statements.stream()
              .flatMap(each -> each.inputs().stream())
              .collect(toCollection(TreeSet::new)),
          statements.stream().flatMap(each -> each.outputs().stream()).collect(toSet()),
          statements.stream()
              .filter(each -> !each.edges().isEmpty())
              .flatMap(each -> each.outputs().stream())
              .collect(toSet()));
    }

    boolean feeds(Script other) {
      return !equals(other) && !Collections.disjoint(fills, other.reads);
    }
  }

  /** {@code statements} are in an order in which they can run. */
  static SetupOrder of(List<Lineage.Statement> statements, Set<String> checked) {
    List<Script> scripts =
        behind(
            checked,
            statements.stream()
                .collect(
                    groupingBy(Lineage.Statement::script, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(script -> Script.of(script.getKey(), script.getValue()))
                .toList());
    return new SetupOrder(
        scripts.stream().filter(script -> script.reads().isEmpty()).map(Script::name).toList(),
        scripts.stream()
            .flatMap(script -> script.reads().stream())
            .distinct()
            .filter(table -> scripts.stream().noneMatch(script -> script.fills().contains(table)))
            .toList(),
        byData(scripts.stream().filter(script -> !script.reads().isEmpty()).toList()));
  }

  /** The scripts that write these tables, or any table that those scripts use. */
  private static List<Script> behind(Set<String> tables, List<Script> all) {
    List<Script> writers =
        all.stream().filter(script -> !Collections.disjoint(script.writes(), tables)).toList();
    Set<String> used = new HashSet<>(tables);
    writers.forEach(
        script -> {
          used.addAll(script.reads());
          used.addAll(script.fills());
        });
    return used.equals(tables) ? writers : behind(used, all);
  }

  private static List<String> byData(List<Script> jobs) {
    List<Script> left = new ArrayList<>(jobs);
    List<String> order = new ArrayList<>();
    while (!left.isEmpty()) {
      Script next =
          left.stream()
              .filter(job -> left.stream().noneMatch(other -> other.feeds(job)))
              .findFirst()
              .orElse(left.get(0));
      order.add(next.name());
      left.remove(next);
    }
    return order;
  }
}
