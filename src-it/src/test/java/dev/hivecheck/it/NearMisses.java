package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Seeded pairs that are right, or wrong by as little as can be. */
final class NearMisses {
  private static final String[] ATOMS = {
    "a", "b", "t", "null", "\"", "\\", "/", "\n", "\u0001", "\u0002", "é", "😀", "\ufffd", "?", ",",
    ":", "{", "}", "[", " ", "1", "\\u0041", "\",\"", "\":\""
  };
  private static final String[] BARE = {
    "0",
    "-1.50",
    "1e2",
    "true",
    "false",
    "{}",
    "[]",
    "{\"x\": [1, \"]\"], \"y\":null}",
    "[\"a\\\"b\"]",
    "[[[[[1]]]]]",
    "{\"x\":1,\"x\":2}"
  };
  private static final String[] BROKEN = {
    "01",
    "1".repeat(1_001),
    "1.",
    "-",
    "nul",
    "[1,]",
    "{\"x\"}",
    "{\"x\":1,}",
    "[1 2]",
    "[}",
    "\"\\x\"",
    "\"\\ud800\"",
    "\"\\U0041\"",
    "\"\t\"",
    "\f1",
    "[\"a\":1]",
    "{1}",
    "1,b\u0002x\u0001",
    "1}\u0001",
    "1}{\"a\":1",
    "1},\"a\":1",
    "1,",
    "nullx",
    "[\u000b]",
    "[\"\n\"]"
  };

  private final Random random;
  private final String[] keys;

  /** With no {@code keys} to choose from, they are as hostile as the values. */
  NearMisses(long seed, String... keys) {
    random = new Random(seed);
    this.keys = keys;
  }

  /** With {@code wrapped}, the object lies at {@code $.p[1].q}. */
  Pairs.Pair next(boolean wrapped) {
    Map<String, String> map = new LinkedHashMap<>();
    StringJoiner members =
        new StringJoiner(pick(",", ", ", " ,\n"), pick("{", " { "), pick("}", " }\r\n"));
    for (int left = random.nextInt(4); left > 0; left--) {
      String key = keys.length == 0 ? text() : pick(keys);
      int shape = random.nextInt(20);
      String value = shape < 3 ? null : shape < 8 ? pick(BARE) : shape < 9 ? pick(BROKEN) : text();
      members.add(quote(key) + pick(":", " : ") + (shape < 9 ? value : quote(value)));
      map.put(key, "\"\\ud800\"".equals(value) ? "?" : value);
    }
    String json = wrapped ? wrap(members.toString()) : members.toString();
    if (random.nextInt(4) == 0) {
      json = damage(json);
    } else if (random.nextInt(3) == 0) {
      damage(map);
    }
    return new Pairs.Pair(
        "",
        random.nextInt(100) == 0 ? null : json,
        map.isEmpty() && random.nextBoolean() ? null : map,
        List.of());
  }

  private String wrap(String object) {
    String value =
        random.nextInt(5) == 0
            ? quote(object)
            : random.nextInt(20) == 0 ? pick("null", "\"\"", "\"null\"", "[]", "7") : object;
    String decoy =
        pick(
            "\"z\":1",
            "\"z\":{\"q\":{}}",
            "\"z\":1",
            "\"q\":{\"a\":\"1\"}",
            "\"\\u0071\":{}",
            "\"z\":\"\\\"q\\\":{}\"");
    String holder =
        random.nextBoolean()
            ? "{" + decoy + ",\"q\":" + value + "}"
            : "{\"q\": " + value + ", " + decoy + "}";
    return pick(
            "{\"p\":[0,%s]}",
            "{\"o\":[],\"p\":[\"],\", %s, 2]}",
            "{\"p\":[0,%s]}",
            "{\"p\":[%s]}",
            "{\"p\":[0,%s],\"p\":[]}",
            "{\"p\":%s}")
        .replace("%s", holder);
  }

  private String damage(String json) {
    int[] points = json.codePoints().toArray();
    int at = random.nextInt(points.length);
    return new String(points, 0, at)
        + pick("", "", pick(ATOMS), Character.toString(points[at]) + pick(ATOMS))
        + new String(points, at + 1, points.length - at - 1);
  }

  private void damage(Map<String, String> map) {
    String key =
        map.isEmpty() || random.nextInt(4) == 0
            ? text()
            : new ArrayList<>(map.keySet()).get(random.nextInt(map.size()));
    switch (random.nextInt(4)) {
      case 0 -> map.remove(key);
      case 1 -> map.values().removeIf(Objects::isNull);
      case 2 -> map.put(key, map.get(key) == null ? pick("null", "", "\"") : null);
      default -> map.put(key, map.get(key) + pick(ATOMS));
    }
  }

  private String text() {
    return IntStream.range(0, random.nextInt(3)).mapToObj(i -> pick(ATOMS)).collect(joining());
  }

  private String quote(String text) {
    return random.nextBoolean()
        ? JsonWriter.write(text)
        : JsonWriter.quote(text).replace("/", "\\/");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
