package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** JSON documents with their maps, and the way to put them in a table unchanged. */
final class Pairs {
  /** A NULL document or map is null. */
  record Pair(String name, String json, Map<String, String> map, List<String> kinds) {}

  static final List<Pair> CASES = readCases();

  private Pairs() {}

  private static List<Pair> readCases() {
    Path file = Build.ROOT.resolve("plugin/compare/src/test/resources/pairs.jsonl");
    try {
      return new ObjectMapper().readerFor(Pair.class).<Pair>readValues(file.toFile()).readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The document and the map as two fields of a line in Hive's text format. */
  static String fields(Pair pair) {
    String entries =
        pair.map() == null
            ? "\\N"
            : pair.map().entrySet().stream()
                .map(entry -> field(entry.getKey()) + '\3' + field(entry.getValue()))
                .collect(joining("\2"));
    return field(pair.json()) + '\1' + entries;
  }

  private static String field(String text) {
    return text == null
        ? "\\N"
        : text.replaceAll("[\\\\\1\2\3]", "\\\\$0").replace("\n", "\\n").replace("\r", "\\r");
  }

  /** A line for each pair: its index, document and map. */
  static Stream<String> lines(List<Pair> pairs) {
    return IntStream.range(0, pairs.size()).mapToObj(i -> i + "\1" + fields(pairs.get(i)));
  }
}
