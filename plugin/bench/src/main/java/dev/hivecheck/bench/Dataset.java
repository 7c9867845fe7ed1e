package dev.hivecheck.bench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The rows that are timed: correct conversions, unless a dataset says otherwise. */
public enum Dataset {
  /**
   * 20 of 60 keys, with short words as values. The map's entries are in another order than the
   * JSON's.
   */
  FLAT(20),
  /** As FLAT, with numbers, booleans, escapes, nested values, and keys that are no plain names. */
  MIXED(20),
  /** As MIXED, with spaces after separators and all but ASCII escaped. */
  SPACED(20),
  /** As FLAT, with the map's entries in the JSON's order. */
  ORDERED(20),
  WIDE_50(50),
  WIDE_500(500),
  /** As FLAT, with one value changed in every hundredth row. */
  SOME_WRONG(20),
  /** As FLAT, with one value changed in every row. */
  ALL_WRONG(20);

  private static final List<String> ODD_KEYS = List.of("bundle.ver.demo", "用户名", "@type", "a b");
  private static final List<String> WORDS = words();

  /** A document and its map. */
  record Pair(String json, Map<String, String> map) {}

  final int entries;

  Dataset(int entries) {
    this.entries = entries;
  }

  private static List<String> words() {
    SplittableRandom random = new SplittableRandom(7);
    return Stream.generate(
            () ->
                random
                    .ints(random.nextInt(4, 17), 0, 36)
                    .mapToObj(digit -> Integer.toString(digit, 36))
                    .collect(joining()))
        .limit(50_000)
        .toList();
  }

  long wrongRows(long rows) {
    return this == ALL_WRONG ? rows : this == SOME_WRONG ? (rows + 99) / 100 : 0;
  }

  Pair row(long id) {
    Random random = new Random(new SplittableRandom(id).nextLong());
    boolean mixed = this == MIXED || this == SPACED;
    // The 50 keys are in every row, so that they can be spread over columns.
    int[] keys =
        random.ints(0, this == WIDE_50 ? entries : 3 * entries).distinct().limit(entries).toArray();
    StringJoiner json = new StringJoiner(this == SPACED ? ", " : ",", "{", "}");
    List<Map.Entry<String, String>> map = new ArrayList<>();
    for (int number : keys) {
      String key = mixed && number < ODD_KEYS.size() ? ODD_KEYS.get(number) : "field_" + number;
      String word = WORDS.get(random.nextInt(WORDS.size()));
      double kind = mixed ? random.nextDouble() : 0;
      String text = kind < .6 ? word : other(kind, word, random);
      json.add(
          quote(key)
              + (this == SPACED ? ": " : ":")
              + (kind < .6 || text.startsWith("你") ? quote(text) : text));
      map.add(
          Map.entry(key, map.isEmpty() && wrongRows(id + 1) > wrongRows(id) ? text + "x" : text));
    }
    if (this != ORDERED) {
      Collections.shuffle(map, random);
    }
    return new Pair(
        json.toString(),
        map.stream()
            .collect(
                toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
  }

  private String other(double kind, String word, Random random) {
    if (kind < .87) {
      return kind < .8
          ? String.valueOf(random.nextInt(1_000_000_000))
          : String.valueOf(random.nextInt(100_000) / 100.0);
    }
    if (kind < .96) {
      return kind < .92 ? String.valueOf(random.nextBoolean()) : "你好, \"" + word + "\": x";
    }
    return this == SPACED
        ? "{\"k\": \"" + word + "\", \"n\": [1, 2]}"
        : "{\"k\":\"" + word + "\",\"n\":[1,2]}";
  }

  private String quote(String text) {
    return this == SPACED && text.chars().anyMatch(c -> c > 127)
        ? JsonWriter.write(text)
        : '"' + text.replace("\"", "\\\"") + '"';
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
