package dev.hivecheck.core.spec;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table that a target was made from.
 *
 * @param each the array whose elements became the target's rows
 */
public record Source(
    Relation relation,
    Optional<JsonInput> json,
    Optional<JsonPath> each,
    List<KeyPart> key,
    boolean distinct) {
  public static final List<String> KEYS =
      Stream.concat(Relation.KEYS.stream(), Stream.of("json", "each", "key", "distinct")).toList();

  /** A column's name, or a path into the source's JSON. */
  public record KeyPart(Text text, Optional<JsonPath> path) {}

  static Source read(Value value, List<Text> targetKey, Variables variables) {
    Fields fields = value.fields(KEYS);
    Optional<JsonPath> each = fields.optional("each").flatMap(path -> path(path, false));
    List<KeyPart> key = new ArrayList<>();
    for (Value part : fields.items("key")) {
      part.text()
          .ifPresent(
              text ->
                  key.add(
                      new KeyPart(
                          text.lowerCase(),
                          text.value().matches("(?s)[$@].*")
                              ? path(part, fields.has("each"))
                              : Optional.empty())));
    }
    if (!fields.has("key")) {
      targetKey.forEach(name -> key.add(new KeyPart(name, Optional.empty())));
    } else if (key.size() != targetKey.size()) {
      value.mistake(
          "the source's key has %s, and the table's has %d; list the same parts, in the same order"
              .formatted(Words.count(key.size(), "part"), targetKey.size()));
    }
    if (!fields.has("json")
        && (fields.has("each") || key.stream().anyMatch(part -> part.path().isPresent()))) {
      fields.required("json", "the column that the source's paths go into");
    }
    return new Source(
        Relation.read(fields, variables),
        fields.optional("json").flatMap(json -> JsonInput.read(json, variables)),
        each,
        key,
        fields.isTrue("distinct"));
  }

  /** Reads a path, which may start at {@code @} only where there is an element for that to mean. */
  public static Optional<JsonPath> path(Value value, boolean hasElement) {
    return value.parse(
        text -> {
          JsonPath path = JsonPath.parse(text);
          if (path.startsAtElement() && !hasElement) {
            throw new IllegalArgumentException(
                "@ is an element of the array that the source's \"each\" names; start this path"
                    + " with $");
          }
          return path;
        });
  }

  /** The paths by which rows are made and named. */
  public List<JsonPath> paths() {
    return Stream.concat(each.stream(), key.stream().flatMap(part -> part.path().stream()))
        .toList();
  }
}
