package dev.hivecheck.core.setup;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Cuts a fixture into its records: its lines, or the elements of one JSON array. */
final class JsonRecords {
  /** One record's text, with no line break, and the line on which it starts. */
  record Item(int line, String text) {}

  private JsonRecords() {}

  static List<Item> lines(String text) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(i -> !lines.get(i).isBlank())
        .mapToObj(i -> new Item(i + 1, lines.get(i)))
        .toList();
  }

  /**
   * The records of a JSON file. {@code byLine} says that its name promises one a line, so that an
   * array on one line is a record too.
   */
  static List<Item> of(String text, boolean byLine, String name) {
    List<Item> lines = lines(text);
    if (byLine && lines.size() == 1) {
      return lines;
    }
    try {
      Json whole = JsonReader.read(text);
      return whole.is(Json.Type.ARRAY)
          ? elements(whole, text, name)
          : List.of(new Item(lines.get(0).line(), onOneLine(text)));
    } catch (InvalidJsonException e) {
      if (lines.get(0).text().strip().matches("[\\[{]|\\[\\s*\\{")) {
        throw new HivecheckException(
            new Location(name, 1 + breaks(text, 0, Math.min(e.offset(), text.length())), 0),
            "the file is not JSON ("
                + e.reason()
                + "); write one array of objects, or one object a line");
      }
      return lines;
    }
  }

  private static List<Item> elements(Json array, String text, String name) {
    if (array.items().isEmpty()) {
      throw new HivecheckException(
          name + ": the array is empty; fill it, or remove it from \"setup\"");
    }
    List<Item> records = new ArrayList<>();
    int line = 1;
    int at = 0;
    for (Json element : array.items()) {
      int start = Math.max(at, element.offset());
      line += breaks(text, at, start);
      at = start;
      records.add(new Item(line, onOneLine(JsonWriter.write(element))));
    }
    return records;
  }

  private static int breaks(String text, int from, int to) {
    return StringUtils.countMatches(text.substring(from, to), '\n');
  }

  /** In valid JSON, a line break and the indentation around it lie outside all strings. */
  private static String onOneLine(String json) {
    return json.lines().map(String::trim).collect(joining());
  }
}
