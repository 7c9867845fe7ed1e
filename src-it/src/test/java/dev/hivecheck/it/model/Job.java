package dev.hivecheck.it.model;

import dev.hivecheck.it.Delimited;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A job as a model: it makes up orders, and writes both their documents and the rows that a right
 * job makes of them. It uses none of hivecheck's code.
 */
public final class Job {
  public static final String SOURCE_COLUMNS = "id bigint, shop string, kind string, doc string";
  public static final String TARGET_COLUMNS =
      SOURCE_COLUMNS
          + ", seller string, sku string, attrs map<string,string>, size struct<w:int,h:int>, qty"
          + " int, price double, note string, coupon string";

  private static final int ORDERS = 12;
  private static final List<String> WORDS =
      List.of(
          "a,b", "k:v", "say \"hi\"", "back\\slash", "号😀", "two\nlines", " ", "null", "007", "{}");

  /** One row of the source, and the target's rows that come of it. */
  static final class Order {
    final Map<String, Object> source = new HashMap<>();
    final Map<String, Object> document = new LinkedHashMap<>();

    /** For each row: the object in the document that its values are in, and the row. */
    final List<Map<String, Object>> bodies = new ArrayList<>();

    final List<Map<String, Object>> rows = new ArrayList<>();
    final List<Map<String, Object>> elements = new ArrayList<>();
  }

  final List<Order> orders = new ArrayList<>();
  private final Set<Option> options;
  private final Random random;

  public Job(Set<Option> options, long seed) {
    this.options = options;
    this.random = new Random(seed);
    IntStream.range(0, ORDERS).forEach(number -> orders.add(order(number)));
    if (has(Option.ALLOW_MISSING_ROW)) {
      orders.get(ORDERS - 1).rows.clear();
    }
    if (has(Option.TOLERATE)) {
      orders.get(ORDERS - 2).rows.get(0).put("note", "tolerated");
    }
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  private Order order(int number) {
    Order order = new Order();
    long id = has(Option.REPEATED_KEY) ? number % 2 : 9_007_199_254_740_992L + number;
    order.source.putAll(
        Map.of(
            "id",
            id,
            "shop",
            word() + number,
            "kind",
            "sale",
            "dt",
            has(Option.DAYS) && number % 3 == 2 ? "d2" : "d1"));
    order.document.put("id", id);
    for (int item = 0; item < (has(Option.EACH) ? 1 + number % 3 : 1); item++) {
      Map<String, Object> row = new HashMap<>(order.source);
      Map<String, Object> element =
          has(Option.EACH) ? new LinkedHashMap<>(Map.of("sku", "s" + item)) : order.document;
      Map<String, Object> body = has(Option.PATH) ? new LinkedHashMap<>() : element;
      if (has(Option.PATH)) {
        element.put("msg", Map.of("body", body));
      }
      row.putAll(Map.of("sku", "s" + item, "seller", row.get("shop")));
      fill(body, row, number * 10 + item);
      order.elements.add(element);
      order.bodies.add(body);
      order.rows.add(row);
    }
    return order;
  }

  private void fill(Map<String, Object> body, Map<String, Object> row, int serial) {
    if (has(Option.MAP)) {
      Map<String, Object> attrs = new LinkedHashMap<>(Map.of("serial", serial));
      attrs.put(word(), word());
      attrs.put("gone", null);
      Map<String, Object> stored = new LinkedHashMap<>(attrs);
      if (has(Option.ALLOW_DROPPED_NULL)) {
        stored.remove("gone");
      }
      if (has(Option.IGNORE_KEYS)) {
        attrs.put("trace", word());
      }
      body.put("attrs", attrs);
      row.put("attrs", stored);
    }
    if (has(Option.STRUCT)) {
      body.put("size", Map.of("W", serial, "h", 2));
      row.put("size", Delimited.Struct.of("w", serial, "h", 2));
    }
    if (has(Option.COLUMNS)) {
      boolean blank = random.nextBoolean();
      Object price =
          has(Option.ALLOW_ROUNDED)
              ? 1_234_567_890_123_456_789L + serial
              : BigDecimal.valueOf(random.nextInt(100_000), 2);
      String note = word() + serial;
      body.putAll(Map.of("price", price, "notes", new ArrayList<>(List.of(note))));
      row.putAll(Map.of("price", price, "note", note));
      body.put("qty", !blank ? (Object) (serial + 1) : has(Option.NULL_IF) ? "n/a" : null);
      row.put("qty", !blank ? (Object) (serial + 1) : has(Option.DEFAULT) ? 0 : null);
    }
  }

  private String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private String document(Order order) {
    Map<String, Object> document = encoded(order.document);
    if (has(Option.EACH) && !order.elements.isEmpty()) {
      document.put("items", order.elements.stream().map(this::encoded).toList());
    }
    return (has(Option.EXPRESSION) ? "v1|" : "") + Delimited.json(document);
  }

  private Map<String, Object> encoded(Map<String, Object> object) {
    Map<String, Object> copy = new LinkedHashMap<>(object);
    copy.computeIfPresent(
        "msg", (key, message) -> has(Option.ENCODED) ? Delimited.json(message) : message);
    return copy;
  }

  /** The source's lines, each with the run and the day that it belongs to. */
  public Stream<String> source(String run) {
    Stream<Order> repeated = has(Option.DISTINCT) ? orders.stream().limit(4) : Stream.of();
    return lines(
        Stream.concat(orders.stream(), repeated).map(order -> withDocument(order.source, order)),
        SOURCE_COLUMNS,
        run);
  }

  public Stream<String> target(String run) {
    return lines(
        orders.stream().flatMap(order -> order.rows.stream().map(row -> withDocument(row, order))),
        TARGET_COLUMNS,
        run);
  }

  private Map<String, Object> withDocument(Map<String, Object> row, Order order) {
    Map<String, Object> whole = new HashMap<>(row);
    whole.put("doc", document(order));
    return whole;
  }

  private Stream<String> lines(Stream<Map<String, Object>> rows, String columns, String run) {
    Stream<Map<String, Object>> foreign =
        has(Option.WHERE)
            ? Stream.of(Map.of("kind", "test", "doc", "not JSON", "dt", "d1"))
            : Stream.of();
    return Stream.concat(rows, foreign)
        .map(
            row ->
                Delimited.line(
                    Stream.concat(
                            Stream.of(columns.split(", "))
                                .map(column -> row.get(column.split(" ")[0])),
                            Stream.of(run, row.get("dt")))
                        .toList()));
  }
}
