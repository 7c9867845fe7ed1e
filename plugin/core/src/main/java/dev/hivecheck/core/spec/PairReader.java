package dev.hivecheck.core.spec;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Completeness;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads {@code pairs}. */
record PairReader(TableSpec table, Variables variables) {
  private static final List<String> KEYS =
      Stream.concat(
              Stream.of("json", "map", "columns", "complete", "name", "path", "ignoreKeys"),
              Leniency.KEYS.stream())
          .toList();

  List<Check.Pair> read(List<Value> items) {
    List<Check.Pair> pairs =
        items.stream().flatMap(pair -> readPair(pair.fields(KEYS)).stream()).toList();
    return pairs.stream().map(pair -> amongOthers(pair, pairs)).toList();
  }

  /** What {@code complete} asks of one pair is known only once all have been read. */
  private Check.Pair amongOthers(Check.Pair pair, List<Check.Pair> all) {
    if (!(pair.expected() instanceof Expected.JsonColumns own) || !own.isComplete()) {
      return pair;
    }
    Completeness completeness = new Completeness(takenBeside(pair, all), paths().depth());
    return new Check.Pair(
        pair.info(),
        pair.json(),
        pair.targets(),
        new Expected.JsonColumns(own.path(), own.ignoredKeys(), own.columns(), completeness));
  }

  private PathReader paths() {
    return new PathReader(table.source().map(source -> source.rows().each().size()).orElse(0), 0);
  }

  /** A key that makes or names rows, or that another pair checks, is not lost. */
  private List<JsonPath> takenBeside(Check.Pair pair, List<Check.Pair> all) {
    Stream<JsonPath> ofPairs =
        all.stream()
            .filter(
                other ->
                    !other.equals(pair)
                        && other.json().text().value().equals(pair.json().text().value()))
            .flatMap(other -> other.expected().paths().stream());
    // A map of the whole document or element would leave the columns that read it nothing to prove.
    Predicate<JsonPath> takesAll =
        path ->
            path.steps().isEmpty()
                && pair.expected().paths().stream().anyMatch(own -> own.startsWith(path));
    return Stream.concat(
            table.source().stream().flatMap(source -> source.paths().stream()),
            ofPairs.filter(takesAll.negate()))
        .toList();
  }

  private Optional<Check.Pair> readPair(Fields pair) {
    Optional<Operand> json = readJson(pair);
    JsonPath path = pair.optional("path").flatMap(paths()::readContainer).orElse(JsonPath.ROOT);
    Leniency leniency = table.leniency().overriddenBy(pair);
    Set<String> ignored = pair.texts("ignoreKeys").stream().map(Text::value).collect(toSet());
    List<Text> targets = new ArrayList<>();
    List<ColumnRule> columns = new ArrayList<>();
    pair.optional("map").flatMap(Value::text).ifPresent(map -> targets.add(map.lowerCase()));
    for (Value.Member column : pair.optional("columns").map(Value::members).orElse(List.of())) {
      targets.add(column.key().lowerCase());
      new ColumnReader(paths(), variables)
          .read(column.key().lowerCase().value(), column.value(), ColumnReader.OF_A_COLUMN)
          .ifPresent(columns::add);
    }
    checkTarget(pair, targets);
    Completeness completeness = pair.isTrue("complete") ? new Completeness(List.of(), 0) : null;
    Optional<Text> name = pair.optional("name").flatMap(Value::text);
    if (json.isEmpty() || targets.isEmpty()) {
      return Optional.empty();
    }
    String id = name.map(Text::value).orElse(pair.has("map") ? targets.get(0).value() : "columns");
    return Optional.of(
        new Check.Pair(
            CheckInfo.of(table, id, pair.whole().at(), leniency, targets),
            json.get(),
            targets,
            pair.has("map")
                ? new Expected.JsonObject(path, ignored, false)
                : new Expected.JsonColumns(path, ignored, columns, completeness)));
  }

  private static void checkTarget(Fields pair, List<Text> targets) {
    if (!pair.has("columns")) {
      pair.required("map", "the column that holds the map or struct, or else write \"columns\"");
      pair.refuse("complete", "\"complete\" goes with \"columns\"; a map is always compared whole");
    } else if (pair.has("map")) {
      pair.whole().mistake("a pair has either \"map\" or \"columns\"; make two pairs of this one");
    } else if (targets.isEmpty()
        || targets.stream().map(Text::value).distinct().count() < targets.size()) {
      pair.whole().mistakeUnlessExplained("\"columns\" must name each column once, with its path");
    }
  }

  private Optional<Operand> readJson(Fields pair) {
    Optional<Operand> ofSource = table.source().flatMap(Source::json);
    if (ofSource.isPresent() && !pair.has("json")) {
      return ofSource;
    }
    if (table.source().filter(source -> !source.paths().isEmpty()).isPresent()) {
      pair.refuse(
          "json",
          "the source's paths make these rows from its own \"json\", so a pair cannot"
              + " name another; remove this");
    }
    return pair.required("json", "the column that holds the JSON")
        .flatMap(value -> Operand.read(value, variables));
  }
}
