package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Orders that a job has spoilt in known ways, and a spec of 200 checks on them. */
final class Shop {
  static final int ORDERS = 1_300;
  static final List<Integer> LOST = List.of(5, 50, 500, 501, 502, 503, 1_000, 1_299);
  static final List<String> TIMES =
      List.of("created", "paid", "packed", "shipped", "delivered", "invoiced", "closed");

  /** By order, what its price has become. */
  static final Map<Integer, String> WRONG_PRICES =
      Map.of(9, "=1+1", 10, "007", 1_200, "<b>12345678901234567890</b>");

  static final String ORDERS_SPEC =
      """
      tables:
        - table: shop_orders
          key: [order_id, channel]
          source: {table: shop_log, json: line, key: [$.id, $.channel]}
          pairs:
            - name: fields
              columns: {price: $.price, %s}
            - {path: $.attrs, map: attrs}
            - {name: buyer, columns: {buyer: $.buyer}}
      """
          .formatted(TIMES.stream().map(time -> time + ": $.at").collect(joining(", ")));

  private Shop() {}

  static IntStream kept() {
    return IntStream.rangeClosed(1, ORDERS).filter(id -> !LOST.contains(id));
  }

  /** Long enough to wrap. */
  static String channel(int id) {
    return id % 2 == 0 ? "marketplace-partner-emea-north-2026-00" + id % 7 : "web";
  }

  static boolean hasWrongTimes(int id) {
    return id % 40 == 1;
  }

  private static String document(int id) {
    String tags =
        IntStream.range(0, id == ORDERS ? 8 : 0)
            .mapToObj(",\"tag%d\":1"::formatted)
            .collect(joining());
    return
"""
{"id":%d,"channel":"%s","price":"%1$d.50","at":"08:00","buyer":"buyer-%1$d","attrs":{"colour":"red, dark"%s}}\
"""
        .formatted(id, channel(id), tags);
  }

  /** Every map but the first 100 is cut at a comma, and the last has lost its tags. */
  static void load(TestHive hive) {
    hive.load("shop_log", "line string", IntStream.rangeClosed(1, ORDERS).mapToObj(Shop::document));
    hive.load(
        "shop_orders",
        "order_id int, channel string, price string, buyer string, attrs map<string,string>, line"
            + " string, "
            + TIMES.stream().map(time -> time + " string").collect(joining(", ")),
        kept()
            .mapToObj(
                id ->
                    String.join(
                        "\1",
                        String.valueOf(id),
                        channel(id),
                        WRONG_PRICES.getOrDefault(id, id + ".50"),
                        "buyer-" + id,
                        id <= 100 ? "colour\3red, dark" : "colour\3red",
                        document(id),
                        String.join(
                            "\1",
                            Collections.nCopies(
                                TIMES.size(), hasWrongTimes(id) ? "00:00" : "08:00")))));
  }

  /** Of its checks 4 fail, 2 warn, 4 are in error, and 190 pass. */
  static String spec() {
    String passing =
        IntStream.range(0, 190)
            .mapToObj(i -> "      - {name: rule_%d, expect: order_id > -%1$d}\n".formatted(i))
            .collect(joining());
    return ORDERS_SPEC
        + """
          - name: gone
            table: shop_refunds
            key: [id]
            unique: true
            rules: [{name: a, expect: id > 0}, {name: b, expect: id > 1}, {name: c, expect: id > 2}]
          - name: soft
            table: shop_orders
            key: [channel]
            severity: warn
            unique: true
            pairs: [{json: buyer, map: attrs}]
          - name: sane
            table: shop_orders
            key: [order_id]
            rules:
              - {name: "price is <a> number #1", expect: "price RLIKE '^[0-9.]+$'"}
        """
        + passing;
  }
}
