package dev.hivecheck.core.common;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Writes and reads the JSON files that users store, as records. A null component is left out, and
 * an unknown field is passed over.
 */
public final class JsonFiles {
  private static final JsonMapper JACKSON =
      JsonMapper.builder()
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  private JsonFiles() {}

  public static byte[] write(Record content) {
    try {
      return ArrayUtils.add(JACKSON.writeValueAsBytes(content), (byte) '\n');
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** With no white space, for a page to read. */
  public static String compact(Record content) {
    try {
      return JACKSON
          .writer()
          .without(SerializationFeature.INDENT_OUTPUT)
          .writeValueAsString(content);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Nothing if there is no such file, or it holds something else. */
  public static <T extends Record> Optional<T> read(Path file, Class<T> type) {
    try {
      return Files.isRegularFile(file)
          ? Optional.ofNullable(JACKSON.readValue(ProjectFiles.readLeniently(file), type))
          : Optional.empty();
    } catch (JsonProcessingException somebodyElses) {
      return Optional.empty();
    }
  }
}
