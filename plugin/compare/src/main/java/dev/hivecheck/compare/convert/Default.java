package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.List;

/** {@code default}: what the job puts in place of NULL. */
public final class Default extends Conversion {
  private final String text;

  public Default(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }

  @Override
  public Json apply(Json value) {
    return value.is(Json.Type.NULL) ? string(text) : value;
  }

  @Override
  public List<?> encode() {
    return Arrays.asList("default", text);
  }
}
