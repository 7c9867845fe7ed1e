package dev.hivecheck.core.setup;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * Cuts a fixture into its records: its lines, or the elements of one JSON array. It holds one
 * record at a time, and reads the file anew whenever it is asked for them.
 *
 * @param name as messages name it
 */
record FixtureFile(Path path, String name) {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  /** One record's text, with no line break, and the line on which it starts. */
  record Item(int line, String text) {}

  /** A file's records. */
  interface Records {
    /** Stops at the first that fails the test. */
    boolean allMatch(Predicate<Item> test);

    default void forEach(Consumer<Item> action) {
      allMatch(
          item -> {
            action.accept(item);
            return true;
          });
    }
  }

  /** How a file of JSON holds its records. */
  private enum Layout {
    LINES,
    ARRAY,
    ONE_DOCUMENT
  }

  String ending() {
    return ProjectFiles.ending(path);
  }

  <T> T read(IOFunction<BufferedReader, T> reading) {
    return ProjectFiles.read(path, name, reading);
  }

  boolean isBlank() {
    return read(
        text -> {
          int next = text.read();
          while (Character.isWhitespace(next)) {
            next = text.read();
          }
          return next < 0;
        });
  }

  /** The lines that are not blank. */
  Records lines() {
    return test ->
        read(
            text -> {
              int number = 1;
              for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                if (!line.isBlank() && !test.test(new Item(number, line))) {
                  return false;
                }
              }
              return true;
            });
  }

  /** The records of a file of JSON. */
  Records json() {
    return switch (read(this::layout)) {
      case LINES -> lines();
      case ARRAY -> test -> read(parsed -> read(copied -> elements(parsed, copied, test)));
      case ONE_DOCUMENT ->
          test -> test.test(new Item(firstLine().line(), onOneLine(ProjectFiles.read(path, name))));
    };
  }

  /** Any name but {@code .json} promises a record a line, so there an array on one line is one. */
  private Layout layout(Reader text) throws IOException {
    boolean byLine = !ending().equals("json");
    if (byLine && hasOneLine()) {
      return Layout.LINES;
    }
    boolean inArrayOfObjects = false;
    try (JsonParser parser = JSON.createParser(text)) {
      boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
      while (isArray && parser.nextToken() != JsonToken.END_ARRAY) {
        inArrayOfObjects |= parser.currentToken() == JsonToken.START_OBJECT;
        parser.skipChildren();
      }
      inArrayOfObjects = false;
      parser.skipChildren();
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "Text follows", parser.currentTokenLocation());
      }
      return isArray ? Layout.ARRAY : Layout.ONE_DOCUMENT;
    } catch (JsonProcessingException e) {
      if ((inArrayOfObjects && !byLine)
          || firstLine().text().strip().matches("[\\[{]|\\[\\s*\\{")) {
        throw notJson(e);
      }
      return Layout.LINES;
    }
  }

  private HivecheckException notJson(JsonProcessingException failure) {
    JsonLocation at = failure.getLocation();
    return new HivecheckException(
        new Location(name, at == null ? 1 : at.getLineNr(), 0),
        "the file is not JSON (%s); write one array of objects, or one object a line"
            .formatted(
                at == null
                    ? "past the limit of 1,000 levels or digits"
                    : "broken near character " + at.getColumnNr() + " of the line"));
  }

  private boolean hasOneLine() {
    int first = firstLine().line();
    return lines().allMatch(item -> item.line() == first);
  }

  private Item firstLine() {
    return read(
        text -> {
          int number = 1;
          String line = text.readLine();
          for (; line != null && line.isBlank(); number++) {
            line = text.readLine();
          }
          return new Item(number, line == null ? "" : line);
        });
  }

  /** An element keeps its own spelling, so a second reader copies what the parser has passed. */
  private boolean elements(Reader parsed, Reader copied, Predicate<Item> test) throws IOException {
    try (JsonParser parser = JSON.createParser(parsed)) {
      parser.nextToken();
      if (parser.nextToken() == JsonToken.END_ARRAY) {
        throw new HivecheckException(
            name + ": the array is empty; fill it, or remove it from \"setup\"");
      }
      char[] buffer = new char[IOUtils.DEFAULT_BUFFER_SIZE];
      for (long done = 0; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
        JsonLocation start = parser.currentTokenLocation();
        parser.skipChildren().finishToken();
        long end = parser.currentLocation().getCharOffset();
        StringWriter element = new StringWriter();
        IOUtils.copyLarge(
            copied, element, start.getCharOffset() - done, end - start.getCharOffset(), buffer);
        done = end;
        if (!test.test(new Item(start.getLineNr(), onOneLine(element.toString())))) {
          return false;
        }
      }
      return true;
    }
  }

  /** In valid JSON, a line break and the indentation around it lie outside all strings. */
  private static String onOneLine(String json) {
    return json.lines().map(String::trim).collect(joining());
  }
}
