package dev.hivecheck.core.plan;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.sql.Column;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a check compares, in one table or across two: the values that it expects, and the target's
 * columns that should hold them.
 */
public record Comparison(Expected expected, List<Column> columns, Set<Kind> allowed) {
  public List<DataType> types() {
    return columns.stream().map(Column::type).toList();
  }

  /** The columns, a struct's fields, and the keys that the paths and {@code ignoreKeys} name. */
  Set<String> names() {
    Stream<String> fields =
        types().stream()
            .flatMap(
                type ->
                    type instanceof DataType.Struct struct
                        ? struct.fields().keySet().stream()
                        : Stream.empty());
    List<JsonPath> paths =
        expected instanceof Expected.JsonColumns json ? json.takenPaths() : expected.paths();

    return Stream.of(
            columns.stream().map(Column::name),
            fields,
            keysOf(paths),
            expected.ignoredKeys().stream())
        .flatMap(names -> names)
        .collect(toSet());
  }

  /** The target's columns in which some row differs. A row that is lost as a whole blames none. */
  List<String> differingColumns(Tally found) {
    Set<String> entries =
        found.rowsByKind().keySet().stream()
            .flatMap(kind -> found.groups(kind).stream())
            .flatMap(
                group -> Stream.ofNullable(group.samples().get(0).differences().get(0).entry()))
            .collect(toSet());
    return columns.stream()
        .map(Column::name)
        .filter(
            name ->
                expected instanceof Expected.JsonObject
                    ? !entries.isEmpty()
                    : entries.contains(name))
        .toList();
  }

  static Stream<String> keysOf(List<JsonPath> paths) {
    return paths.stream()
        .flatMap(path -> path.steps().stream())
        .map(JsonPath.Step::key)
        .filter(Objects::nonNull);
  }
}
