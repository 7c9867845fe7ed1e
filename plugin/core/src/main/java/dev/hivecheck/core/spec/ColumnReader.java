package dev.hivecheck.core.spec;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.Division;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.convert.TextChange;
import dev.hivecheck.compare.convert.TimeConversion;
import dev.hivecheck.compare.convert.TimePatterns;
import dev.hivecheck.compare.convert.TimeSyntax;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads how a column, or a part of a source's key, is made from JSON. */
record ColumnReader(PathReader paths, Variables variables) {
  private static final List<String> KEYS =
      List.of(
          "path",
          "nullIf",
          "text",
          "values",
          "otherwise",
          "divide",
          "time",
          "zone",
          "format",
          "truncate",
          "default",
          "allow");

  /** The kinds of difference that belong to one column. */
  static final Set<Kind> OF_A_COLUMN =
      Set.of(
          Kind.EXTRA_KEY, Kind.DIFFERENT_VALUE, Kind.ROUNDED, Kind.DUPLICATE_JSON_KEY, Kind.EMPTY);

  /**
   * Takes a path, a list of them, or a mapping. {@code allowable} are the kinds that it may allow.
   */
  Optional<ColumnRule> read(String name, Value value, Set<Kind> allowable) {
    if (!value.isMapping()) {
      return fallbacks(value).map(all -> new ColumnRule(name, all, List.of(), Set.of()));
    }
    Fields fields = value.fields(KEYS);
    List<Conversion> steps = steps(fields);
    Set<Kind> allowed = allowed(fields, allowable);
    return fields
        .required("path", "the path to the column's value")
        .flatMap(this::fallbacks)
        .map(all -> new ColumnRule(name, all, steps, allowed));
  }

  private Optional<List<JsonPath>> fallbacks(Value value) {
    return Optional.of(
            value.someItems().stream().flatMap(item -> paths.read(item).stream()).toList())
        .filter(all -> !all.isEmpty());
  }

  /** In the order in which they apply, whatever that of the keys. */
  private List<Conversion> steps(Fields fields) {
    List<Conversion> steps = new ArrayList<>();
    if (fields.has("nullIf")) {
      steps.add(
          new NullIf(
              fields.items("nullIf").stream()
                  .flatMap(item -> variables.text(item).stream())
                  .map(Text::value)
                  .toList()));
    }
    for (Value item : fields.items("text")) {
      item.oneOf(List.of(TextChange.Operation.values())).map(TextChange::new).ifPresent(steps::add);
    }
    lookup(fields).ifPresent(steps::add);
    fields
        .optional("divide")
        .flatMap(divisor -> divisor.parse(Division::new))
        .ifPresent(steps::add);
    time(fields).ifPresent(steps::add);
    fields
        .optional("default")
        .flatMap(variables::text)
        .ifPresent(text -> steps.add(new Default(text.value())));
    return steps;
  }

  private Optional<Lookup> lookup(Fields fields) {
    Optional<Value> values = fields.optional("values");
    if (values.isEmpty()) {
      fields.refuse(
          "otherwise",
          "\"otherwise\" goes with \"values\"; for a value in place of NULL, write \"default\"");
      return Optional.empty();
    }
    List<@Nullable String> from = new ArrayList<>();
    List<@Nullable String> to = new ArrayList<>();
    for (Value.Member member : values.get().members()) {
      from.add(variables.textOrNull(member.keyNode()));
      to.add(variables.textOrNull(member.value()));
    }
    if (from.isEmpty()) {
      values
          .get()
          .mistakeUnlessExplained(
              "\"values\" is empty; list each JSON value with the column's, as in {P: paid}");
    }
    fields.optional("otherwise").ifPresent(other -> to.add(variables.textOrNull(other)));
    return Optional.of(new Lookup(new ValueList(from), to));
  }

  private static Optional<TimeConversion> time(Fields fields) {
    if (!fields.has("time")) {
      for (String key : List.of("zone", "format", "truncate")) {
        fields.refuse(
            key,
            Words.quoted(key) + " goes with \"time\"; add that, with how the JSON writes the time");
      }
      return Optional.empty();
    }
    fields.refuse(
        "divide",
        "a column has either \"divide\" or \"time\"; for milliseconds, write time: epoch-millis");
    ZoneId zone =
        fields
            .optional("zone")
            .flatMap(name -> name.parse(ColumnReader::zone))
            .orElse(ZoneOffset.UTC);
    Optional<String> format =
        fields.optional("format").flatMap(pattern -> pattern.parse(ColumnReader::format));
    ChronoUnit precision =
        fields
            .optional("truncate")
            .flatMap(unit -> unit.oneOf(List.of("seconds", "millis")))
            .map(unit -> ChronoUnit.valueOf(unit.toUpperCase(Locale.ROOT)))
            .orElse(ChronoUnit.NANOS);
    return fields
        .optional("time")
        .flatMap(syntax -> syntax.parse(TimeSyntax::new))
        .map(syntax -> new TimeConversion(syntax, zone, format.orElse(null), precision));
  }

  private static String format(String pattern) {
    TimePatterns.printer(pattern);
    return pattern;
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      String hint =
          name.contains("/")
              ? Words.didYouMean(name, new TreeSet<>(ZoneId.getAvailableZoneIds()))
              : "";
      throw new IllegalArgumentException(
          Words.quoted(name)
              + " is no time zone"
              + (hint.endsWith("?")
                  ? hint
                  : "; write a region such as Asia/Shanghai, or an offset such as +08:00"),
          e);
    }
  }

  private static Set<Kind> allowed(Fields fields, Set<Kind> allowable) {
    Set<Kind> allowed = new TreeSet<>();
    for (Value item : fields.optional("allow").map(Value::items).orElse(List.of())) {
      Optional<Kind> kind = item.oneOf(List.of(Kind.values()));
      kind.filter(allowable::contains).ifPresent(allowed::add);
      kind.filter(any -> !allowable.contains(any))
          .ifPresent(
              other ->
                  item.mistake(
                      other
                          + " cannot be allowed for this value alone; move it to the pair's or the"
                          + " table's \"allow\""));
    }
    return allowed;
  }
}
