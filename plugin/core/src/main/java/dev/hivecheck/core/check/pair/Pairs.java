package dev.hivecheck.core.check.pair;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.CheckKind;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.spec.JsonInput;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Fields;
import dev.hivecheck.core.yaml.Text;
import dev.hivecheck.core.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads {@code pairs}. */
public final class Pairs implements CheckKind {
  private static final List<String> KEYS =
      Stream.concat(
              Stream.of("json", "map", "columns", "complete", "name", "path", "ignoreKeys"),
              Leniency.KEYS.stream())
          .toList();
  private static final List<String> COLUMN_KEYS = List.of("path", "nullIf", "default");

  @Override
  public String key() {
    return "pairs";
  }

  @Override
  public List<Check> read(Value list, TableEntry entry, Variables variables) {
    List<PairCheck> pairs =
        list.someItems().stream()
            .flatMap(pair -> readPair(pair.fields(KEYS), entry, variables).stream())
            .toList();
    return pairs.stream()
        .<Check>map(
            pair ->
                pair.rule().isComplete()
                    ? pair.withRule(
                        pair.rule()
                            .complete(
                                takenBeside(pair, pairs, entry),
                                entry.source().flatMap(Source::each).isPresent()))
                    : pair)
        .toList();
  }

  /** A key that makes or names rows, or that another pair checks, is not lost. */
  private static List<JsonPath> takenBeside(PairCheck pair, List<PairCheck> all, TableEntry entry) {
    Stream<JsonPath> ofPairs =
        all.stream()
            .filter(
                other ->
                    !other.equals(pair)
                        && other.json().text().value().equals(pair.json().text().value()))
            .flatMap(other -> other.rule().paths().stream());
    // A map of the whole document or element would leave the columns that read it nothing to prove.
    Predicate<JsonPath> takesAll =
        path ->
            path.steps().isEmpty()
                && pair.rule().paths().stream().anyMatch(own -> own.startsWith(path));
    return Stream.concat(
            entry.source().stream().flatMap(source -> source.paths().stream()),
            ofPairs.filter(takesAll.negate()))
        .toList();
  }

  private static Optional<PairCheck> readPair(Fields pair, TableEntry entry, Variables variables) {
    boolean hasElement = entry.source().flatMap(Source::each).isPresent();
    Optional<JsonInput> json = readJson(pair, entry, variables);
    JsonPath path =
        pair.optional("path")
            .flatMap(value -> Source.path(value, hasElement))
            .orElse(JsonPath.ROOT);
    Leniency leniency = entry.leniency().overriddenBy(pair);
    PairRule rule =
        new PairRule(
            entry.key().size(),
            path,
            pair.texts("ignoreKeys").stream().map(Text::value).collect(toSet()),
            leniency.allowed());

    List<Text> targets = new ArrayList<>();
    List<ColumnRule> columns = new ArrayList<>();
    pair.optional("map").flatMap(Value::text).ifPresent(map -> targets.add(map.lowerCase()));
    for (Value.Entry column : pair.optional("columns").map(Value::entries).orElse(List.of())) {
      targets.add(column.key().lowerCase());
      readColumn(column, hasElement, variables).ifPresent(columns::add);
    }
    checkTarget(pair, targets);
    rule =
        pair.isTrue("complete")
            ? rule.withColumns(columns).complete(List.of(), false)
            : rule.withColumns(columns);
    Optional<Text> name = pair.optional("name").flatMap(Value::text);
    if (json.isEmpty() || targets.isEmpty()) {
      return Optional.empty();
    }
    String id = name.map(Text::value).orElse(pair.has("map") ? targets.get(0).value() : "columns");
    return Optional.of(
        new PairCheck(
            Heading.of(entry, id, pair.whole().at(), leniency).on(targets),
            json.get(),
            targets,
            rule));
  }

  private static void checkTarget(Fields pair, List<Text> targets) {
    if (!pair.has("columns")) {
      pair.required("map", "the column that holds the map or struct, or else write \"columns\"");
      pair.optional("complete")
          .ifPresent(
              value ->
                  value.mistake(
                      "\"complete\" goes with \"columns\"; a map is always compared whole"));
    } else if (pair.has("map")) {
      pair.whole().mistake("a pair has either \"map\" or \"columns\"; make two pairs of this one");
    } else if (targets.isEmpty()
        || targets.stream().map(Text::value).distinct().count() < targets.size()) {
      pair.whole().mistakeUnlessExplained("\"columns\" must name each column once, with its path");
    }
  }

  private static Optional<JsonInput> readJson(Fields pair, TableEntry entry, Variables variables) {
    Optional<JsonInput> ofSource = entry.source().flatMap(Source::json);
    if (ofSource.isPresent() && !pair.has("json")) {
      return ofSource;
    }
    if (entry.source().filter(source -> !source.paths().isEmpty()).isPresent()) {
      pair.optional("json")
          .ifPresent(
              value ->
                  value.mistake(
                      "the source's paths make these rows from its own \"json\", so a pair cannot"
                          + " name another; remove this"));
    }
    return pair.required("json", "the column that holds the JSON")
        .flatMap(value -> JsonInput.read(value, variables));
  }

  private static Optional<ColumnRule> readColumn(
      Value.Entry column, boolean hasElement, Variables variables) {
    String name = column.key().lowerCase().value();
    if (!column.value().isMapping()) {
      return Source.path(column.value(), hasElement)
          .map(path -> new ColumnRule(name, path, List.of(), null));
    }
    Fields fields = column.value().fields(COLUMN_KEYS);
    List<String> nullIf =
        fields.items("nullIf").stream()
            .flatMap(value -> variables.text(value).stream())
            .map(Text::value)
            .toList();
    Optional<String> fallback =
        fields.optional("default").flatMap(variables::text).map(Text::value);
    return fields
        .required("path", "the path to the column's value")
        .flatMap(value -> Source.path(value, hasElement))
        .map(path -> new ColumnRule(name, path, nullIf, fallback.orElse(null)));
  }
}
