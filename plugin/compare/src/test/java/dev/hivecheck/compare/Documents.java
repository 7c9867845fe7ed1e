package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.JsonWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Seeded documents that are spelled in many ways, with the maps that a right job makes of them. */
public final class Documents {
  private static final String[] ATOMS = {
    "a",
    "b",
    "A",
    "id",
    " ",
    "\"",
    "\\",
    "/",
    "\n",
    "\u0001",
    "é",
    "号",
    "😀",
    "\ufffd",
    ",",
    ":",
    "{",
    "null",
    "1",
    ".0",
    "longer-than-a-word"
  };
  private static final String[] SCALARS = {
    "0", "-1", "1.50", "1e2", "12345678901234567890", "2E-3", "true", "false"
  };
  private static final String[] SPACES = {"", "", "", " ", "\n\t"};

  /** A document, and its entries. */
  public record Pair(String json, Map<String, String> map) {}

  private final Random random;

  public Documents(Random random) {
    this.random = random;
  }

  public Pair pair() {
    Map<String, String> map = new LinkedHashMap<>();
    StringJoiner json = new StringJoiner(",", space() + "{", space() + "}" + space());
    for (int left = 1 + random.nextInt(6); left > 0; left--) {
      String key = text();
      int shape = random.nextInt(6);
      String value =
          shape == 0 ? null : shape == 1 ? pick(SCALARS) : shape == 2 ? nested(0) : text();
      if (!map.containsKey(key)) {
        map.put(key, value);
        json.add(
            space() + quote(key) + space() + ":" + space() + (shape > 2 ? quote(value) : value));
      }
    }
    return new Pair(json.toString(), map);
  }

  public String text() {
    return IntStream.range(0, random.nextInt(4)).mapToObj(i -> pick(ATOMS)).collect(joining());
  }

  private String nested(int depth) {
    boolean object = random.nextBoolean();
    StringJoiner parts = new StringJoiner("," + space(), object ? "{" : "[", object ? "}" : "]");
    for (int left = random.nextInt(3); left > 0; left--) {
      String value =
          depth < 2 && random.nextInt(3) == 0
              ? nested(depth + 1)
              : random.nextBoolean() ? pick(SCALARS) : quote(text());
      parts.add(object ? quote(text() + left) + ":" + space() + value : value);
    }
    return parts.toString();
  }

  String quote(String text) {
    return switch (random.nextInt(4)) {
      case 0 -> JsonWriter.write(text);
      case 1 -> JsonWriter.quote(text).replace("/", "\\/");
      default -> JsonWriter.quote(text);
    };
  }

  /** The document's bytes with one changed, added or removed, or a stretch doubled. */
  public byte[] damage(String json) {
    String bytes = new String(json.getBytes(UTF_8), ISO_8859_1);
    int at = random.nextInt(bytes.length());
    String syntax = "\"\\{}[],:0.e-u \t\0ntf";
    char other =
        random.nextBoolean()
            ? syntax.charAt(random.nextInt(syntax.length()))
            : (char) random.nextInt(256);
    int comma = Math.max(at, bytes.indexOf(',', at) + 1);
    String damaged =
        switch (random.nextInt(4)) {
          case 0 -> bytes.substring(0, at) + other + bytes.substring(at + 1);
          case 1 -> bytes.substring(0, at) + other + bytes.substring(at);
          case 2 -> bytes.substring(0, at) + bytes.substring(at + 1);
          default -> bytes.substring(0, comma) + bytes.substring(bytes.indexOf('{') + 1);
        };
    return damaged.getBytes(ISO_8859_1);
  }

  private String space() {
    return pick(SPACES);
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
