package dev.hivecheck.core.check;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The target's side of a check that compares values, in one table or across two.
 *
 * @param sourceName what a person would call the other side
 * @param paths those that some row must have, as the rule numbers them
 */
public record Comparison(
    PairRule rule, List<Column> columns, String sourceName, List<JsonPath> paths) {
  public List<HiveType> types() {
    return columns.stream().map(Column::type).toList();
  }

  /** The columns, a struct's fields, and the keys that the paths and {@code ignoreKeys} name. */
  public Set<String> names() {
    Stream<String> fields =
        types().stream()
            .flatMap(
                type ->
                    type instanceof HiveType.Struct struct
                        ? struct.fields().keySet().stream()
                        : Stream.empty());
    Stream<String> keys =
        rule.takenPaths().stream()
            .flatMap(path -> path.steps().stream())
            .map(JsonPath.Step::key)
            .filter(Objects::nonNull);
    return Stream.of(columns.stream().map(Column::name), fields, keys, rule.ignoredKeys().stream())
        .flatMap(names -> names)
        .collect(toSet());
  }

  private String targetName() {
    if (columns.isEmpty()) {
      return "table";
    }
    return !rule.columns().isEmpty() ? "columns" : rule.isForStruct() ? "struct" : "map";
  }

  public Measurement measure(Totals totals, long clientRows) {
    List<String> gaps =
        IntStream.range(0, paths.size())
            .filter(i -> !paths.get(i).steps().isEmpty() && !totals.tally().found(i))
            .mapToObj(i -> "no row has a value at " + paths.get(i))
            .distinct()
            .toList();
    return new Measurement(
        totals.rows(),
        columns.isEmpty() ? OptionalLong.empty() : OptionalLong.of(totals.entries()),
        totals.tally(),
        Optional.of(
            new Measurement.Checksums(sourceName, totals.source(), targetName(), totals.target())),
        clientRows,
        gaps);
  }
}
