package dev.hivecheck.project.lineage;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.report.Reports.LastCheck;
import dev.hivecheck.core.result.Status;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A check as the page has it: what the specs say of it, joined to what the last report says.
 *
 * @param id its place in the report, if it has run
 * @param table none if neither the specs nor the graph know it
 * @param status a report's, or {@code unrun}
 * @param differences rows, by kind
 */
record PageCheck(
    String name,
    @Nullable String id,
    @Nullable String table,
    List<String> columns,
    String status,
    List<String> differingColumns,
    Map<String, Long> differences,
    List<String> writtenBy) {

  /** No result is dropped, even if the specs have changed since the run. */
  static List<PageCheck> join(
      List<CheckedColumns> specified, List<LastCheck> results, Predicate<String> isTable) {
    Map<String, CheckedColumns> known = new HashMap<>();
    for (CheckedColumns each : specified) {
      known.put(each.check().id(), each);
      known.putIfAbsent(each.check().name(), each);
    }
    Set<String> ran = results.stream().map(LastCheck::id).collect(toSet());
    Set<String> ranByName = results.stream().map(LastCheck::name).collect(toSet());
    Stream<PageCheck> reported =
        results.stream()
            .flatMap(
                result -> {
                  CheckedColumns check = known.getOrDefault(result.id(), known.get(result.name()));
                  return check == null
                      ? Stream.of(unspecified(result, isTable))
                      : specified(result, check);
                });
    Stream<PageCheck> unrun =
        specified.stream()
            .filter(
                each -> !ran.contains(each.check().id()) && !ranByName.contains(each.check().id()))
            .map(each -> unrun(each, each.columns()));
    return Stream.concat(reported, unrun).toList();
  }

  /** A column that the spec has gained since the run was never compared. */
  private static Stream<PageCheck> specified(LastCheck result, CheckedColumns check) {
    Set<String> gained = new LinkedHashSet<>(check.check().subject().columns());
    gained.removeAll(new HashSet<>(requireNonNullElse(result.columns(), gained)));
    PageCheck ran =
        of(
            result,
            check.table(),
            check.columns().stream().filter(column -> !gained.contains(column)).toList());
    return gained.isEmpty() ? Stream.of(ran) : Stream.of(ran, unrun(check, List.copyOf(gained)));
  }

  private static PageCheck unrun(CheckedColumns check, List<String> columns) {
    return new PageCheck(
        check.check().name(),
        null,
        check.table(),
        columns,
        "unrun",
        List.of(),
        Map.of(),
        List.of());
  }

  /** A check's name starts with its table's, unless the spec gave another. */
  private static PageCheck unspecified(LastCheck result, Predicate<String> isTable) {
    String start = StringUtils.substringBefore(result.name(), ':');
    return of(
        result,
        Stream.of(start, "default." + start).filter(isTable).findFirst().orElse(null),
        List.of());
  }

  /** An older release's report does not say which columns differ, so any of them may. */
  private static PageCheck of(LastCheck result, @Nullable String table, List<String> columns) {
    boolean foundFault = result.status() == Status.FAILED || result.status() == Status.WARNED;
    return new PageCheck(
        result.name(),
        result.id(),
        table,
        columns,
        result.status().toString(),
        foundFault ? requireNonNullElse(result.differingColumns(), columns) : List.of(),
        result.differences(),
        result.writtenBy());
  }
}
