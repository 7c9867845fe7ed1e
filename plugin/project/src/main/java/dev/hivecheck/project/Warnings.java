package dev.hivecheck.project;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.project.lineage.JsonOrigin;
import dev.hivecheck.project.lineage.Lineage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Sums up what lineage has found wanting. A large repository has thousands of such things. */
final class Warnings {
  private static final int MAX_REASONS = 10;
  private static final int MAX_TABLES = 30;
  private static final int MAX_COLUMNS = 5;

  private Warnings() {}

  /** A line for each reason why statements have no column lineage, the commonest first. */
  static List<String> ofProblems(Lineage lineage) {
    Map<String, List<Location>> byReason = new LinkedHashMap<>();
    for (Lineage.Statement statement : lineage.statements()) {
      statement
          .problem()
          .ifPresent(
              reason ->
                  byReason
                      .computeIfAbsent(reason, unused -> new ArrayList<>())
                      .add(statement.at()));
    }
    List<String> lines = new ArrayList<>();
    largest(byReason, MAX_REASONS)
        .forEach(
            (reason, places) ->
                lines.add(
                    "%s%s: no column lineage: %s"
                        .formatted(
                            places.get(0),
                            places.size() > 1
                                ? " and " + Words.number(places.size() - 1L) + " more"
                                : "",
                            reason)));
    if (byReason.size() > MAX_REASONS) {
      lines.add(
          "In all, %s of %s have no column lineage. The lineage goal lists them in lineage.html and lineage.json."
              .formatted(
                  Words.number(total(byReason)),
                  Words.count(lineage.statements().size(), "statement")));
    }
    return lines;
  }

  /** A line for each table with columns that are made from JSON and unchecked, the most first. */
  static List<String> ofGaps(List<JsonOrigin> gaps) {
    Map<String, Set<String>> byTable = new TreeMap<>();
    Map<String, Location> writers = new HashMap<>();
    for (JsonOrigin gap : gaps) {
      byTable
          .computeIfAbsent(gap.column().table(), unused -> new LinkedHashSet<>())
          .add(gap.column().column());
      writers.putIfAbsent(gap.column().table(), gap.at());
    }
    List<String> lines = new ArrayList<>();
    largest(byTable, MAX_TABLES)
        .forEach(
            (table, columns) ->
                lines.add(
                    "%s (%s): no spec checks %s made from JSON: %s"
                        .formatted(
                            table,
                            writers.get(table),
                            Words.count(columns.size(), "column"),
                            Words.list(columns, MAX_COLUMNS))));
    if (byTable.size() > MAX_TABLES) {
      lines.add(
          "In all, %s of %s are made from JSON and unchecked. lineage.html lists them."
              .formatted(
                  Words.count(total(byTable), "column"), Words.count(byTable.size(), "table")));
    }
    return lines;
  }

  private static <T extends Collection<?>> Map<String, T> largest(
      Map<String, T> groups, int limit) {
    Map<String, T> largest = new LinkedHashMap<>();
    groups.entrySet().stream()
        .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
        .limit(limit)
        .forEach(group -> largest.put(group.getKey(), group.getValue()));
    return largest;
  }

  private static long total(Map<String, ? extends Collection<?>> groups) {
    return groups.values().stream().mapToLong(Collection::size).sum();
  }
}
