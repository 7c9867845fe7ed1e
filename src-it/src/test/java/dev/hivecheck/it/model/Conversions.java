package dev.hivecheck.it.model;

import java.math.BigDecimal;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** The columns that a {@link Job} computes: how it writes them, and how its spec says so. */
record Conversions(Set<Option> options) {
  static final String COLUMNS =
      "buyer string, name string, status string, amount decimal(12,2), paid_at timestamp, label"
          + " string, lat float";

  /** An afternoon in the last days of a year, whose week belongs to the next, on any wall clock. */
  private static final Instant FIRST = Instant.parse("2026-12-29T19:05:00.120Z");

  ZoneId zone() {
    return ZoneId.of(options.contains(Option.ZONE) ? "America/New_York" : "UTC");
  }

  void fill(Map<String, Object> body, Map<String, Object> row, int serial, Random random) {
    if (options.contains(Option.FALLBACK)) {
      boolean hasUser = serial % 20 < 10;
      body.put("user", hasUser ? "user" + serial : null);
      body.put("uid", "uid" + serial);
      row.put("buyer", body.get(hasUser ? "user" : "uid"));
    }
    if (options.contains(Option.TEXT)) {
      body.put("name", "  Ann 李" + serial + (random.nextInt(4) == 0 ? "É " : ""));
      row.put("name", "ann 李" + serial + (body.get("name").toString().endsWith(" ") ? "é" : ""));
    }
    if (options.contains(Option.VALUES)) {
      int which = random.nextInt(3);
      body.put("st", List.of("P", 7, "new").get(which));
      row.put(
          "status",
          List.of("paid", "refunded", options.contains(Option.OTHERWISE) ? "other" : "new")
              .get(which));
    }
    if (options.contains(Option.DIVIDE)) {
      long cents = 100L * random.nextInt(100_000) + 1 + random.nextInt(99);
      body.put("cents", cents);
      row.put("amount", "%d.%02d".formatted(cents / 100, cents % 100));
    }
    if (options.contains(Option.TIME)) {
      body.put("t", FIRST.toEpochMilli() + 1_000L * serial);
      writeTime(body, row, zone(), "yyyyMMdd HH");
    }
    if (options.contains(Option.ALLOW_IN_ONE_COLUMN)) {
      List.of(body, row)
          .forEach(side -> side.put("lat", new BigDecimal("31.2304161" + serial + "7")));
    }
  }

  /** What becomes of a row that has no element. */
  void fillEmpty(Map<String, Object> row) {
    row.put("status", options.contains(Option.OTHERWISE) ? "other" : null);
  }

  /** With the classes that older jobs use, and the comparator does not. */
  void writeTime(
      Map<String, Object> body, Map<String, Object> row, ZoneId zone, String labelPattern) {
    UnaryOperator<String> format =
        pattern -> {
          SimpleDateFormat printer = new SimpleDateFormat(pattern, Locale.US);
          printer.setTimeZone(TimeZone.getTimeZone(zone));
          return printer.format(body.get("t"));
        };
    row.put(
        "paid_at",
        format.apply(
            options.contains(Option.TRUNCATE) ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd HH:mm:ss.SSS"));
    row.put("label", format.apply(labelPattern));
  }

  /** {@code from} is the path to the object that has the values. */
  Map<String, Object> spec(String from) {
    Map<String, Object> time =
        with(
            Option.ZONE,
            Map.of("path", from + ".t", "time", "epoch-millis"),
            "zone",
            zone().getId());
    Map<String, Object> columns = new TreeMap<>();
    BiConsumer<Option, Map<String, Object>> add =
        (option, column) -> columns.putAll(options.contains(option) ? column : Map.of());
    add.accept(
        Option.FALLBACK, Map.of("buyer", Map.of("path", List.of(from + ".user", from + ".uid"))));
    add.accept(
        Option.TEXT,
        Map.of("name", Map.of("path", from + ".name", "text", List.of("trim", "lower"))));
    add.accept(
        Option.VALUES,
        Map.of(
            "status",
            with(
                Option.OTHERWISE,
                Map.of("path", from + ".st", "values", Map.of("P", "paid", 7, "refunded")),
                "otherwise",
                "other")));
    add.accept(Option.DIVIDE, Map.of("amount", Map.of("path", from + ".cents", "divide", 100)));
    add.accept(Option.TIME, Map.of("paid_at", with(Option.TRUNCATE, time, "truncate", "seconds")));
    add.accept(Option.FORMAT, Map.of("label", with(Option.FORMAT, time, "format", "yyyyMMdd HH")));
    add.accept(
        Option.ALLOW_IN_ONE_COLUMN,
        Map.of("lat", Map.of("path", from + ".lat", "allow", "rounded")));
    return columns;
  }

  private Map<String, Object> with(
      Option option, Map<String, Object> column, String key, Object value) {
    Map<String, Object> more = new TreeMap<>(column);
    if (options.contains(option)) {
      more.put(key, value);
    }
    return more;
  }
}
