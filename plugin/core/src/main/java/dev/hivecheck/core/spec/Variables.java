package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Value;
import dev.hivecheck.core.sql.Placeholders;
import dev.hivecheck.core.sql.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The variables of one spec, with their values for this run. */
public record Variables(Map<String, String> values) {
  /**
   * Reads {@code vars}.
   *
   * @param given the values from the command line
   * @param useDefaults whether the spec's own values count, as they do on the embedded Hive only
   * @param needValues false where nothing will run, so that a variable's name may stand in for it
   */
  public static Variables read(
      Optional<Value> vars, Map<String, String> given, boolean useDefaults, boolean needValues) {
    Map<String, String> values = new TreeMap<>();
    for (Value.Member declared : vars.map(Value::members).orElse(List.of())) {
      String name = declared.key().value();
      Value own = declared.value();
      Optional<String> fallback = own.isBlank() ? Optional.empty() : own.text().map(Text::value);
      if (!name.matches("[\\w.-]+")) {
        own.mistake(
            declared.key().at(), "a variable's name is made of letters, digits, _, . and -");
      } else if (given.containsKey(name) && given.get(name).isBlank()) {
        own.mistake(declared.key().at(), "-Dhivecheck.var." + name + " is empty; give it a value");
      } else if (needValues && !given.containsKey(name) && (own.isBlank() || !useDefaults)) {
        String reason =
            own.isBlank()
                ? "has no value"
                : "must be given on a cluster, where the spec's own value is not used";
        own.mistake(
            declared.key().at(),
            "the variable %s %s; pass -Dhivecheck.var.%s=...".formatted(name, reason, name));
      }
      values.put(name, given.getOrDefault(name, fallback.orElse(name.replaceAll("\\W", "_"))));
    }
    return new Variables(values);
  }

  public String valueOf(String name) {
    String value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "${"
              + name
              + "} is not declared under \"vars\""
              + Words.didYouMean(name, values.keySet()));
    }
    return value;
  }

  /** A scalar that is no HiveQL, filled and then converted. */
  public <T> Optional<T> parse(Value value, Function<String, T> parser) {
    return value.parse(text -> parser.apply(Placeholders.fillText(text, this::valueOf)));
  }

  public Optional<Text> text(Value value) {
    return parse(value, text -> new Text(text, value.at()));
  }

  /** A HiveQL expression, filled and in brackets. */
  public Optional<Text> expression(Value value) {
    return value.parse(
        text -> {
          if (Token.split(text).stream()
              .anyMatch(
                  token -> token.text().startsWith("--") && !value.isOnOneLine(token.text()))) {
            throw new IllegalArgumentException(
                "YAML joins these lines, so the -- comment would swallow those after it; start the"
                    + " value with | to keep the line breaks");
          }
          return new Text(Placeholders.fillExpression(text, this::valueOf), value.at());
        });
  }
}
