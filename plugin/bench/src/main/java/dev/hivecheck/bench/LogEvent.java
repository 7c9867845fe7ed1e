package dev.hivecheck.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A line of a shop's log, of about 750 bytes. Three programs write such lines, each with its own
 * order of keys; and one spaces them and escapes all but ASCII, as Python does.
 */
record LogEvent(
    long number,
    Map<String, Object> scalars,
    Map<String, Object> user,
    Map<String, Object> props,
    Map<String, Object> counts,
    List<Map<String, Object>> items) {
  static final int ITEMS = 3;

  private static final ObjectWriter COMPACT = new ObjectMapper().writer();
  private static final ObjectWriter SORTED =
      COMPACT.with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
  private static final ObjectWriter PYTHON =
      COMPACT.with(new Spaces()).with(JsonWriteFeature.ESCAPE_NON_ASCII);

  private static final List<String> AGENTS =
      List.of(
          "Mozilla/5.0 (Linux; Android 14; Pixel %d) AppleWebKit/537.36 (KHTML, like Gecko)"
              + " Chrome/131.0 Mobile Safari/537.36",
          "Mozilla/5.0 (iPhone; CPU iPhone OS 17_%d like Mac OS X) AppleWebKit/605.1.15 (KHTML,"
              + " like Gecko) Mobile/15E148");
  private static final List<String> COUNTERS =
      List.of("clicks", "views", "scrolls", "dwell_ms", "bytes_in", "retries", "errors");

  static LogEvent of(long number) {
    SplittableRandom random = new SplittableRandom(number);
    long millis = 1_796_083_200_000L + number * 271 + random.nextInt(271);
    Map<String, Object> scalars = new LinkedHashMap<>();
    scalars.put("id", new UUID(random.nextLong(), random.nextLong()).toString());
    scalars.put("ts", millis);
    scalars.put("time", Instant.ofEpochMilli(millis).toString());
    scalars.put("type", List.of("view", "cart", "pay", "refund").get(random.nextInt(4)));
    scalars.put("lat", random.nextInt(18_000_000, 53_000_000) / 1e6);
    scalars.put("lon", random.nextDouble(73, 135));
    scalars.put("price", price(random));
    scalars.put("paid", random.nextBoolean());
    Map<String, Object> user = new LinkedHashMap<>();
    user.put("id", random.nextLong(10_000_000_000L));
    user.put("name", chinese(random, 3));
    user.put("level", random.nextInt(10) == 0 ? null : random.nextInt(1, 9));
    user.put("vip", random.nextInt(5) == 0);
    Map<String, Object> counts = new LinkedHashMap<>();
    COUNTERS.stream()
        .filter(name -> random.nextInt(4) > 0)
        .forEach(name -> counts.put(name, random.nextLong(1L << random.nextInt(1, 36))));
    return new LogEvent(
        number,
        scalars,
        user,
        props(random),
        counts,
        IntStream.range(0, ITEMS).mapToObj(unused -> item(random)).toList());
  }

  private static Map<String, Object> props(SplittableRandom random) {
    Map<String, Object> props = new LinkedHashMap<>();
    props.put(
        "url",
        "https://shop.example.com/c/%d/item?from=%x"
            .formatted(random.nextInt(900), random.nextLong()));
    props.put("agent", AGENTS.get(random.nextInt(2)).formatted(random.nextInt(10)));
    props.put(
        "title",
        chinese(random, random.nextInt(4, 14)) + (random.nextInt(8) == 0 ? " \"新\" 🎁" : ""));
    Map<String, Object> screen = new LinkedHashMap<>();
    screen.put("h", 1280 + 160 * random.nextInt(8));
    screen.put("w", 720 + 90 * random.nextInt(5));
    props.put("screen", screen);
    props.put("lang", "zh-CN");
    if (random.nextInt(3) == 0) {
      props.put("campaign", random.nextInt(100_000));
    }
    return props;
  }

  private static Map<String, Object> item(SplittableRandom random) {
    Map<String, Object> item = new LinkedHashMap<>();
    item.put("sku", "SKU-" + random.nextInt(1_000_000));
    item.put("qty", random.nextInt(1, 6));
    item.put("price", price(random));
    return item;
  }

  private static BigDecimal price(SplittableRandom random) {
    return BigDecimal.valueOf(random.nextInt(100, 100_000), 2);
  }

  private static String chinese(SplittableRandom random, int length) {
    return random.ints(length, 0x4e00, 0x6000).mapToObj(Character::toString).collect(joining());
  }

  String json() {
    List<Map.Entry<String, Object>> members = new ArrayList<>(scalars.entrySet());
    members.add(Map.entry("user", user));
    members.add(Map.entry("props", props));
    members.add(Map.entry("counts", counts));
    members.add(Map.entry("items", items));
    ObjectWriter program = List.of(COMPACT, SORTED, COMPACT, PYTHON).get((int) (number / 7 % 4));
    if (program.equals(PYTHON)) {
      Collections.rotate(members, 3);
    }
    Map<String, Object> document = new LinkedHashMap<>();
    members.forEach(member -> document.put(member.getKey(), member.getValue()));
    return write(program, document);
  }

  /** As a job puts them in a map of strings, with nested values compact. */
  Map<String, String> propsAsText() {
    Map<String, String> texts = new LinkedHashMap<>();
    props.forEach(
        (key, value) ->
            texts.put(key, value instanceof String text ? text : write(COMPACT, value)));
    return texts;
  }

  private static String write(ObjectWriter writer, Object value) {
    try {
      return writer.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Spaces extends MinimalPrettyPrinter {
    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
      out.writeRaw(", ");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(", ");
    }
  }
}
