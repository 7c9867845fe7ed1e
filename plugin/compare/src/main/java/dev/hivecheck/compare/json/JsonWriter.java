package dev.hivecheck.compare.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes lists, maps, numbers, booleans, nulls and text as compact JSON. */
public final class JsonWriter {
  // Escaping all but ASCII carries a lone surrogate through UTF-8 unharmed.
  private static final JsonFactory JACKSON =
      JsonFactory.builder()
          .enable(com.fasterxml.jackson.core.json.JsonWriteFeature.ESCAPE_NON_ASCII)
          .build();

  private JsonWriter() {}

  public static String write(@Nullable Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JACKSON.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof Iterable) {
      out.writeStartArray();
      for (Object item : (Iterable<?>) value) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
        out.writeFieldName(member.getKey().toString());
        write(member.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Json) {
      Json json = (Json) value;
      out.writeRawValue(json.is(Json.Type.STRING) ? write(json.text()) : json.text());
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      out.writeObject(value);
    } else {
      out.writeString(value.toString());
    }
  }

  /** A JSON string for people to read: only what JSON requires is escaped. */
  public static String quote(String text) {
    return '"'
        + new String(
            com.fasterxml.jackson.core.io.JsonStringEncoder.getInstance().quoteAsString(text))
        + '"';
  }
}
