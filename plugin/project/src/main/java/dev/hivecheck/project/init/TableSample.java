package dev.hivecheck.project.init;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.sql.Column;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A few rows of one table, and what in them seems to be made from JSON. A job's faults must not
 * hide its pairs, so half a match will do.
 */
record TableSample(List<Column> columns, List<List<Cell>> rows) {
  private static final int MAX_DEPTH = 4;

  /** A column, and the place in a JSON column that it matches best. */
  record Match(Column target, Column json, JsonPath path, double share) {}

  private List<Cell> values(Column column) {
    return rows.stream().map(row -> row.get(columns.indexOf(column))).toList();
  }

  List<Match> matches() {
    Map<Column, List<Map<JsonPath, Json>>> documents = new LinkedHashMap<>();
    for (Column column :
        columns.stream().filter(each -> each.type().is(CellType.STRING)).toList()) {
      List<Json> parsed =
          values(column).stream()
              .map(cell -> requireNonNullElse(JsonReader.readOrNull(cell.text()), Json.NULL))
              .toList();
      if (2 * parsed.stream().filter(json -> json.is(Json.Type.OBJECT)).count()
          > values(column).stream().filter(cell -> !cell.text().isEmpty()).count()) {
        documents.put(
            column,
            parsed.stream()
                .map(json -> places(JsonPath.ROOT, json, new LinkedHashMap<>()))
                .toList());
      }
    }
    return columns.stream()
        .filter(target -> !documents.containsKey(target))
        .flatMap(
            target ->
                documents.entrySet().stream()
                    .flatMap(json -> candidates(target, json.getKey(), json.getValue()))
                    .max(Comparator.comparingDouble(Match::share))
                    .stream())
        .toList();
  }

  private static Map<JsonPath, Json> places(JsonPath path, Json value, Map<JsonPath, Json> found) {
    found.put(path, value);
    if (path.steps().size() < MAX_DEPTH) {
      value
          .members()
          .forEach(
              (key, member) ->
                  places(path.append(List.of(JsonPath.Step.ofKey(key))), member, found));
    }
    return found;
  }

  private Stream<Match> candidates(Column target, Column json, List<Map<JsonPath, Json>> places) {
    List<Cell> cells = values(target);
    boolean hasEntries =
        target.type() instanceof DataType.MapOf || target.type() instanceof DataType.Struct;
    long possible =
        cells.stream()
            .mapToLong(cell -> hasEntries ? cell.entryCount() : cell.isNull() ? 0 : 1)
            .sum();
    Map<JsonPath, Long> agreeing = new LinkedHashMap<>();
    for (int row = 0; row < cells.size(); row++) {
      Cell cell = cells.get(row);
      places
          .get(row)
          .forEach(
              (path, value) ->
                  agreeing.merge(
                      path,
                      hasEntries
                          ? sharedKeys(value, cell)
                          : !cell.isNull() && Equality.holds(value, cell) ? 1 : 0,
                      Long::sum));
    }
    // A column with few values, such as a flag, agrees with much by chance; it needs its name to
    // match too.
    boolean telling = hasEntries || cells.stream().map(Cell::literal).distinct().count() > 3;
    return agreeing.entrySet().stream()
        .filter(
            place ->
                2 * place.getValue() >= possible
                    && place.getValue() > 0
                    && (telling || isNamedLike(place.getKey(), target)))
        .map(
            place ->
                new Match(
                    target,
                    json,
                    place.getKey(),
                    (double) place.getValue() / possible
                        + (isNamedLike(place.getKey(), target) ? 0.1 : 0)));
  }

  private static long sharedKeys(Json value, Cell target) {
    Stream<String> keys = value.unwrap(Json.Type.OBJECT).members().keySet().stream();
    Set<String> written = keys.map(Equality::fieldName).collect(toSet());
    return IntStream.range(0, target.entryCount())
        .filter(entry -> written.contains(Equality.fieldName(target.key(entry).text())))
        .count();
  }

  private static boolean isNamedLike(JsonPath path, Column column) {
    UnaryOperator<String> letters = name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\W_]", "");
    return !path.steps().isEmpty()
        && letters
            .apply(column.name())
            .endsWith(letters.apply(path.steps().get(path.steps().size() - 1).toString()));
  }

  /** A column that is called like an id, and differs in every row. */
  Optional<Column> key() {
    return columns.stream()
        .filter(
            column ->
                column.name().matches("(.*_)?id")
                    && column.type() instanceof DataType.Scalar
                    && values(column).stream().map(Cell::literal).distinct().count() == rows.size())
        .findFirst();
  }
}
