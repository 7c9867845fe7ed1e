package dev.hivecheck.core.spec.yaml;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The known keys of a mapping. */
public record Fields(Value whole, Map<String, Value> values) {
  public Optional<Value> optional(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** A key whose absence is a mistake. {@code purpose} says what to put there. */
  public Optional<Value> required(String key, String purpose) {
    if (!has(key) && whole.isMapping()) {
      whole.mistake(Words.quoted(key) + " is missing; add it with " + purpose);
    }
    return optional(key);
  }

  /** The items of a list that may be left out, but not left empty. */
  public List<Value> items(String key) {
    return optional(key).map(Value::someItems).orElse(List.of());
  }

  public List<Text> texts(String key) {
    return optional(key).map(Value::texts).orElse(List.of());
  }

  public boolean isTrue(String key) {
    return optional(key).map(Value::isTrue).orElse(false);
  }

  /** Notes a mistake at a key, if it is there. */
  public void refuse(String key, String message) {
    optional(key).ifPresent(value -> value.mistake(message));
  }
}
