package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.Coverage;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.json.JsonPath;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves that columns which must be complete leave nothing of a document untaken. For other columns
 * there is nothing to prove.
 *
 * @param valueAt names the value at a path, as {@link JsonSql#valueAt} does
 */
record CoverageProof(Expected.JsonColumns expected, Function<JsonPath, String> valueAt) {
  List<String> ofRow() {
    return Coverage.of(expected).entrySet().stream()
        .flatMap(tree -> takesAll(tree.getKey(), tree.getValue(), expected.ignoredKeys()))
        .toList();
  }

  /** The same for a document that has no element at {@code each}. */
  Stream<String> ofRowless(JsonPath each) {
    if (!expected.isComplete()) {
      return Stream.of();
    }
    boolean ofElement = expected.path().startsAtElement();
    JsonPath start = ofElement ? JsonPath.ROOT : expected.path();
    return takesAll(start, Coverage.below(start, expected.takenPaths()), expected.ignoredKeys())
        .map(
            condition ->
                ofElement
                    ? "(" + valueAt.apply(each) + " IS NOT NULL OR " + condition + ")"
                    : condition);
  }

  private Stream<String> takesAll(JsonPath path, Coverage node, Set<String> ignored) {
    if (node.isTakenWhole()) {
      return Stream.of();
    }
    Set<JsonPath.Step> steps = node.children().keySet();
    List<String> keys =
        Stream.concat(
                steps.stream().map(JsonPath.Step::key).filter(Objects::nonNull), ignored.stream())
            .toList();
    int items =
        (int)
            IntStream.iterate(
                    0, index -> steps.contains(JsonPath.Step.ofIndex(index)), index -> index + 1)
                .count();
    String own =
        "coalesce(%s RLIKE %s, true)"
            .formatted(valueAt.apply(path), JsonSql.pattern(JsonPatterns.atMost(keys, items)));
    return Stream.concat(
        Stream.of(own),
        node.children().entrySet().stream()
            .flatMap(
                child ->
                    takesAll(path.append(List.of(child.getKey())), child.getValue(), Set.of())));
  }
}
