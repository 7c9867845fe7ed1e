package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One item of {@code text}. */
public final class TextChange extends Conversion {
  /** As in SQL, {@code trim} removes spaces and no other white space. */
  public enum Operation {
    TRIM,
    LOWER,
    UPPER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Operation operation;

  public TextChange(Operation operation) {
    this.operation = operation;
  }

  public Operation operation() {
    return operation;
  }

  @Override
  public Json apply(Json value) {
    String changed = change(value.text());
    return value.is(Json.Type.NULL) || changed.equals(value.text()) ? value : string(changed);
  }

  private String change(String text) {
    if (operation != Operation.TRIM) {
      return operation == Operation.LOWER
          ? text.toLowerCase(Locale.ROOT)
          : text.toUpperCase(Locale.ROOT);
    }
    int start = 0;
    int end = text.length();
    while (start < end && text.charAt(start) == ' ') {
      start++;
    }
    while (start < end && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(start, end);
  }

  @Override
  public List<?> encode() {
    return Arrays.asList("text", operation.name());
  }
}
