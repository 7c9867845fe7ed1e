package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes plain Java values as a line of a text table that {@link TestHive#load} makes, or as JSON.
 */
public final class Delimited {
  /** A struct's fields, in their order. JSON has them as an object. */
  public static final class Struct extends LinkedHashMap<String, Object> {
    public static Struct of(Object... namesAndValues) {
      Struct struct = new Struct();
      for (int i = 0; i < namesAndValues.length; i += 2) {
        struct.put((String) namesAndValues[i], namesAndValues[i + 1]);
      }
      return struct;
    }
  }

  private static final ObjectMapper JSON = new ObjectMapper();

  private Delimited() {}

  public static String json(Object value) {
    try {
      return JSON.writeValueAsString(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String line(List<?> fields) {
    return text(fields, 1);
  }

  private static String text(Object value, int level) {
    String separator = Character.toString(level);
    if (value instanceof Struct struct) {
      return text(new ArrayList<>(struct.values()), level);
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> text(Arrays.asList(entry.getKey(), entry.getValue()), level + 1))
          .collect(joining(separator));
    }
    if (value instanceof List<?> list) {
      return list.stream().map(item -> text(item, level + 1)).collect(joining(separator));
    }
    String scalar =
        value instanceof BigDecimal number ? number.toPlainString() : String.valueOf(value);
    return value == null ? "\\N" : scalar.replaceAll("[\\\\\1-\10]", "\\\\$0").replace("\n", "\\n");
  }
}
