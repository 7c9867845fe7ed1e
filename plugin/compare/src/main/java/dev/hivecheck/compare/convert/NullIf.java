package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.List;

/** {@code nullIf}: values, as text, that the job turns into NULL. */
public final class NullIf extends Conversion {
  private final List<String> texts;

  public NullIf(List<String> texts) {
    this.texts = texts;
  }

  public List<String> texts() {
    return texts;
  }

  @Override
  public Json apply(Json value) {
    return texts.contains(value.text()) ? Json.NULL : value;
  }

  @Override
  public List<?> encode() {
    return Arrays.asList("nullIf", texts);
  }
}
