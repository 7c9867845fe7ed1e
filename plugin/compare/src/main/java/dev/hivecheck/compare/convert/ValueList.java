package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values as a spec lists them, to look a JSON value up in. A value matches by its text, and a JSON
 * number also by its value. A listed null matches {@code null} and a missing key.
 */
public final class ValueList {
  private final List<@Nullable String> texts;
  private final Map<@Nullable String, Integer> byText = new HashMap<>();
  private final Map<String, Integer> byNumber = new HashMap<>();

  public ValueList(List<@Nullable String> texts) {
    this.texts = texts;
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      byText.putIfAbsent(text, i);
      String number = text == null ? null : Numbers.canonical(text);
      if (number != null) {
        byNumber.putIfAbsent(number, i);
      }
    }
  }

  public List<@Nullable String> texts() {
    return texts;
  }

  /** Negative if the value is not listed. */
  public int indexOf(@Nullable Json value) {
    Integer index = byText.get(value == null ? null : value.textOrNull());
    if (index == null && value != null && value.is(Json.Type.NUMBER) && !byNumber.isEmpty()) {
      index = byNumber.get(Numbers.canonical(value.text()));
    }
    return index == null ? -1 : index;
  }

  public static ValueList decode(Json encoded) {
    return new ValueList(encoded.map(Json::textOrNull));
  }
}
