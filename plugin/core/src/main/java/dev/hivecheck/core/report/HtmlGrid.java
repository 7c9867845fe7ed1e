package dev.hivecheck.core.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.Iteration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The grid of a backfill in {@code report.html}: a row for each check, and a column for each day.
 */
final class HtmlGrid {
  private HtmlGrid() {}

  /** A grid for each set of variables that checks vary by. */
  static List<Map<String, Object>> of(List<CheckResult> checks) {
    return checks.stream()
        .filter(check -> !check.info().iteration().isOnce())
        .collect(
            groupingBy(
                check -> new TreeSet<>(check.info().iteration().values().keySet()),
                LinkedHashMap::new,
                toList()))
        .entrySet()
        .stream()
        .map(group -> grid(group.getKey(), group.getValue()))
        .toList();
  }

  private static Map<String, Object> grid(Set<String> variables, List<CheckResult> checks) {
    List<Iteration> days =
        checks.stream().map(check -> check.info().iteration()).distinct().toList();
    Map<String, Map<Iteration, CheckResult>> byName = new LinkedHashMap<>();
    checks.forEach(
        check ->
            byName
                .computeIfAbsent(check.info().name(), name -> new HashMap<>())
                .put(check.info().iteration(), check));
    List<Map<String, Object>> rows =
        byName.entrySet().stream()
            .map(
                row ->
                    Map.<String, Object>of(
                        "name", Words.printable(row.getKey()),
                        "cells",
                            days.stream()
                                .map(day -> cell(Optional.ofNullable(row.getValue().get(day))))
                                .toList()))
            .toList();
    return Map.of(
        "variables", Words.printable(String.join(", ", variables)),
        "days",
            days.stream()
                .map(
                    day -> Words.printable(String.join(", ", new TreeMap<>(day.values()).values())))
                .toList(),
        "rows", rows);
  }

  /** A run that ends early leaves some cells with no check. */
  private static Map<String, Object> cell(Optional<CheckResult> result) {
    return Map.of(
        "status",
        result.map(check -> check.status().toString()).orElse("not-run"),
        "mark",
        result.map(check -> mark(check.status())).orElse(""),
        "title",
        result.map(check -> Words.printable(CheckText.title(check))).orElse("not run"),
        "link",
        result
            .filter(check -> check.status() != Status.PASSED)
            .map(check -> HtmlReport.fragment(check.info().id())),
        "anchor",
        result.filter(check -> check.status() == Status.PASSED).map(check -> check.info().id()));
  }

  /** So that colour is not the only sign. */
  private static String mark(Status status) {
    return switch (status) {
      case PASSED -> "✓";
      case WARNED -> "!";
      case FAILED -> "✗";
      case ERROR -> "?";
    };
  }
}
