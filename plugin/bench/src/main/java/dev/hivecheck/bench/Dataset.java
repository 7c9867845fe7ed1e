package dev.hivecheck.bench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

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

/** Flat documents with short words as values, beside maps with their entries in another order. */
public enum Dataset {
  /** 20 of 60 keys. */
  FLAT(20),
  WIDE_50(50),
  WIDE_500(500),
  /** As FLAT, with one value changed in every hundredth row. */
  SOME_WRONG(20),
  /** As FLAT, with one value changed in every row. */
  ALL_WRONG(20);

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

  /** A wide dataset has all its keys in every row, so that they can be spread over columns. */
  boolean isWide() {
    return entries > FLAT.entries;
  }

  Pair row(long id) {
    Random random = new Random(new SplittableRandom(id).nextLong());
    int[] keys =
        random.ints(0, isWide() ? entries : 3 * entries).distinct().limit(entries).toArray();
    StringJoiner json = new StringJoiner(",", "{", "}");
    List<Map.Entry<String, String>> map = new ArrayList<>();
    for (int number : keys) {
      String key = "field_" + number;
      String word = WORDS.get(random.nextInt(WORDS.size()));
      json.add('"' + key + "\":\"" + word + '"');
      map.add(
          Map.entry(key, map.isEmpty() && wrongRows(id + 1) > wrongRows(id) ? word + "x" : word));
    }
    Collections.shuffle(map, random);
    return new Pair(
        json.toString(),
        map.stream()
            .collect(
                toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
