package dev.hivecheck.it.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the table entry that says what a {@link Job} should do. */
public record JobSpec(Set<Option> options, String run) {
  public static final Map<String, Object> VARIABLES =
      Map.of(
          "kind",
          "sale",
          "today",
          "2026-12-01",
          "yesterday",
          Map.of("from", "today", "days", -1, "format", "yyyyMMdd"));

  public Map<String, Object> entry(String source, String target) {
    Map<String, Object> entry = rowsOf(target);
    entry.put("name", run);
    put(entry, !has(Option.NO_KEY), "key", key("id", "sku", "place"));
    put(entry, has(Option.SOURCE), "source", source(source));
    put(entry, has(Option.SAME_LIST), "same", List.of("shop"));
    put(entry, has(Option.SAME_RENAMED), "same", Map.of("seller", "shop"));
    put(entry, has(Option.SAME_ALL), "same", "all");
    put(
        entry,
        has(Option.SAME_EXPRESSION),
        "same",
        Map.of("seller", Map.of("expr", "concat('by ', shop)")));
    put(entry, !pairs().isEmpty(), "pairs", pairs());
    put(entry, has(Option.RULE), "rules", Map.of("name", "has a sku", "expect", "sku <> ''"));
    put(entry, has(Option.UNIQUE), "unique", true);
    put(entry, has(Option.ALLOW_MISSING_ROW), "allow", "missing-row");
    put(entry, has(Option.WARN), "severity", "warn");
    return entry;
  }

  private Map<String, Object> rowsOf(String table) {
    Map<String, Object> rows = new LinkedHashMap<>(Map.of("table", table));
    String day = has(Option.COMPUTED_DAY) ? "${yesterday}" : Job.FIRST_DAY;
    rows.put(
        "partition",
        Map.of("run", run, "dt", has(Option.DAYS) ? List.of(day, Job.SECOND_DAY) : day));
    put(rows, has(Option.WHERE), "where", "kind = '${kind}'");
    return rows;
  }

  private Map<String, Object> source(String table) {
    Map<String, Object> source = rowsOf(table);
    source.put("json", json());
    Object id =
        has(Option.KEY_STEPS)
            ? Map.of("path", List.of("$.orderId", "$.id"), "text", "trim")
            : "$.id";
    put(source, has(Option.KEY_PATH), "key", key(id, "@.sku", "@index"));
    put(source, has(Option.EACH), "each", each());
    put(source, has(Option.KEEP), "keep", Map.of("$.type", List.of("pay", "refund")));
    put(source, has(Option.DROP), "drop", Map.of("$.deleted", 1));
    put(source, has(Option.LATEST), "latest", List.of("$.version", "kind"));
    put(source, has(Option.DISTINCT), "distinct", true);
    put(source, has(Option.DISTINCT_VALUES), "distinct", "values");
    if (has(Option.QUERY)) {
      source.remove("table");
      source.put(
          "query",
          "SELECT * FROM %1$s WHERE run = '%2$s' AND id %% 2 = 0 UNION ALL SELECT * FROM %1$s WHERE run = '%2$s' AND id %% 2 = 1;"
              .formatted(table, run));
    }
    return source;
  }

  private List<Object> key(Object id, Object sku, Object place) {
    return List.of(id, sku, place).subList(0, has(Option.INDEX) ? 3 : has(Option.EACH) ? 2 : 1);
  }

  private Object each() {
    Map<String, Object> items =
        new TreeMap<>(Map.of("path", has(Option.NESTED) ? "@.items" : "$.items"));
    put(items, has(Option.OUTER), "outer", true);
    put(items, has(Option.DROP_ELEMENTS), "drop", Map.of("@.gift", true));
    Object step = items.size() == 1 ? items.get("path") : items;
    return has(Option.NESTED) ? List.of("$.boxes", step) : step;
  }

  private Object json() {
    return has(Option.EXPRESSION) ? Map.of("expr", "regexp_replace(doc, '^v1.', '')") : "doc";
  }

  private List<Map<String, Object>> pairs() {
    String root = has(Option.EACH) ? "@" : "$";
    String body = root + (has(Option.PATH) ? ".msg.body" : "");
    List<Map<String, Object>> pairs = new ArrayList<>();
    if (has(Option.MAP)) {
      Map<String, Object> map = pair(pairs, Map.of("path", body + ".attrs", "map", "attrs"));
      put(map, has(Option.IGNORE_KEYS), "ignoreKeys", "trace");
      put(map, has(Option.ALLOW_DROPPED_NULL), "allow", "dropped-null");
    }
    if (has(Option.STRUCT)) {
      pair(pairs, Map.of("path", body + ".size", "map", "size"));
    }
    if (has(Option.COLUMNS)) {
      columns(pairs, body);
    }
    if (has(Option.ALLOW_EMPTY_PAIR)) {
      pair(
          pairs,
          Map.of(
              "name", "coupon", "columns", Map.of("coupon", body + ".coupon"), "allow", "empty"));
    }
    return pairs;
  }

  private void columns(List<Map<String, Object>> pairs, String body) {
    // With each, the pair stays at the document, whose own keys are then to be accounted for too.
    String from = has(Option.EACH) ? body : "$";
    Map<String, Object> qty = new HashMap<>(Map.of("path", from + ".qty"));
    put(qty, has(Option.NULL_IF), "nullIf", "n/a");
    put(qty, has(Option.DEFAULT), "default", 0);
    Map<String, Object> columns = new Conversions(options).spec(from);
    columns.putAll(Map.of("qty", qty, "price", from + ".price", "note", from + ".notes[0]"));
    put(columns, has(Option.NESTED), "box", "@@.no");
    put(
        columns,
        has(Option.SIDE_BY_SIDE),
        "weight",
        (has(Option.NESTED) ? "@@" : "$") + ".weights[@index]");
    Map<String, Object> pair = pair(pairs, Map.of("columns", columns));
    put(pair, !has(Option.EACH), "path", body);
    put(pair, has(Option.COMPLETE), "complete", true);
    put(
        pair,
        has(Option.COMPLETE),
        "ignoreKeys",
        has(Option.KEY_PATH) ? "retry" : List.of("retry", "id"));
    put(pair, has(Option.TOLERATE), "tolerate", 1);
    List<String> allowed =
        Stream.of(
                has(Option.ALLOW_ROUNDED) ? "rounded" : null,
                has(Option.ALLOW_EMPTY_PAIR) ? "empty" : null)
            .filter(Objects::nonNull)
            .toList();
    pair.put("allow", allowed);
  }

  private Map<String, Object> pair(List<Map<String, Object>> pairs, Map<String, Object> keys) {
    Map<String, Object> pair = new TreeMap<>(keys);
    put(pair, !has(Option.SOURCE), "json", json());
    pairs.add(pair);
    return pair;
  }

  private static void put(Map<String, Object> mapping, boolean wanted, String key, Object value) {
    if (wanted) {
      mapping.put(key, value);
    }
  }

  private boolean has(Option option) {
    return options.contains(option);
  }
}
