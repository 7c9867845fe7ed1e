package dev.hivecheck.compare.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one JSON document strictly, within the limits that the manual states. */
public final class JsonReader {
  public static final int MAX_NESTING = 1_000;
  public static final int MAX_DOCUMENT_BYTES = 64 << 20;

  // The limits are checked here, so that the evidence can name the one that was passed.
  private static final JsonFactory JACKSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final String source;
  private final JsonParser parser;

  private JsonReader(String source, JsonParser parser) {
    this.source = source;
    this.parser = parser;
  }

  /** Reads UTF-8. A blank document is {@code null}. */
  public static Json read(byte[] utf8, int start, int length) throws InvalidJsonException {
    if (length > MAX_DOCUMENT_BYTES) {
      throw new InvalidJsonException("past the limit of 64 MB for a document", 0);
    }
    try {
      return read(UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8, start, length)).toString());
    } catch (CharacterCodingException e) {
      throw new InvalidJsonException("not UTF-8", 0);
    }
  }

  /** Reads text. A blank document is {@code null}. */
  public static Json read(String text) throws InvalidJsonException {
    try (JsonParser parser = JACKSON.createParser(text)) {
      if (parser.nextToken() == null) {
        return Json.NULL;
      }
      JsonReader reader = new JsonReader(text, parser);
      Json document = reader.value(1);
      if (parser.nextToken() != null) {
        throw reader.invalid("text follows the document");
      }
      return document;
    } catch (JsonProcessingException e) {
      int offset = e.getLocation() == null ? 0 : (int) e.getLocation().getCharOffset();
      throw new InvalidJsonException(
          offset >= text.length() ? "broken at its end" : "broken near character " + (offset + 1),
          offset);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The value of text that may or may not be JSON. */
  public static @Nullable Json readOrNull(String text) {
    try {
      return read(text);
    } catch (InvalidJsonException e) {
      return null;
    }
  }

  /** Reads text that {@link JsonWriter} wrote, or that is known to be valid. */
  public static Json readValid(String text) {
    try {
      return read(text);
    } catch (InvalidJsonException e) {
      throw new IllegalArgumentException("Expected JSON, but it is " + e.reason(), e);
    }
  }

  private Json value(int depth) throws IOException, InvalidJsonException {
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > MAX_NESTING) {
      throw invalid("past the limit of 1,000 levels of nesting");
    }
    switch (token) {
      case START_OBJECT:
        return object(depth);
      case START_ARRAY:
        return array(depth);
      case VALUE_STRING:
        return Json.scalar(Json.Type.STRING, parser.getText());
      case VALUE_TRUE:
      case VALUE_FALSE:
        return Json.scalar(Json.Type.BOOLEAN, parser.getText());
      case VALUE_NULL:
        return Json.NULL;
      default:
        return number();
    }
  }

  private Json number() throws IOException, InvalidJsonException {
    String text = parser.getText();
    if (Numbers.isTooLong(text)) {
      throw invalid("past the limit of 1,000 digits in a number");
    }
    return Json.scalar(Json.Type.NUMBER, text);
  }

  private Json array(int depth) throws IOException, InvalidJsonException {
    int start = tokenOffset();
    List<Json> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return Json.array(source, start, tokenOffset() + 1, items);
  }

  private Json object(int depth) throws IOException, InvalidJsonException {
    int start = tokenOffset();
    Map<String, Json> members = new LinkedHashMap<>();
    Set<String> conflictingKeys = new HashSet<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      parser.nextToken();
      Json value = value(depth + 1);
      Json earlier = members.put(key, value);
      if (earlier != null && !earlier.sameValue(value)) {
        conflictingKeys.add(key);
      }
    }
    return Json.object(source, start, tokenOffset() + 1, members, conflictingKeys);
  }

  private int tokenOffset() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private InvalidJsonException invalid(String reason) {
    return new InvalidJsonException(reason, tokenOffset());
  }
}
