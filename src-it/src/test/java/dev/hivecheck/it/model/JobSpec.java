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
  public Map<String, Object> entry(String source, String target) {
    Map<String, Object> entry = rowsOf(target);
    entry.put("name", run);
    put(entry, !has(Option.NO_KEY), "key", has(Option.EACH) ? List.of("id", "sku") : "id");
    put(entry, has(Option.SOURCE), "source", source(source));
    put(entry, has(Option.SAME_LIST), "same", List.of("shop"));
    put(entry, has(Option.SAME_RENAMED), "same", Map.of("seller", "shop"));
    put(entry, has(Option.SAME_ALL), "same", "all");
    put(entry, !pairs().isEmpty(), "pairs", pairs());
    put(entry, has(Option.RULE), "rules", Map.of("name", "has a sku", "expect", "sku <> ''"));
    put(entry, has(Option.UNIQUE), "unique", true);
    put(entry, has(Option.ALLOW_MISSING_ROW), "allow", "missing-row");
    put(entry, has(Option.WARN), "severity", "warn");
    return entry;
  }

  private Map<String, Object> rowsOf(String table) {
    Map<String, Object> rows = new LinkedHashMap<>(Map.of("table", table));
    rows.put("partition", Map.of("run", run, "dt", has(Option.DAYS) ? List.of("d1", "d2") : "d1"));
    put(rows, has(Option.WHERE), "where", "kind = '${kind}'");
    return rows;
  }

  private Map<String, Object> source(String table) {
    Map<String, Object> source = rowsOf(table);
    source.put("json", json());
    put(source, has(Option.KEY_PATH), "key", has(Option.EACH) ? List.of("$.id", "@.sku") : "$.id");
    put(source, has(Option.EACH), "each", "$.items");
    put(source, has(Option.DISTINCT), "distinct", true);
    return source;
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
    Map<String, Object> pair =
        pair(
            pairs,
            Map.of(
                "columns",
                new TreeMap<>(
                    Map.of("qty", qty, "price", from + ".price", "note", from + ".notes[0]"))));
    put(pair, !has(Option.EACH), "path", body);
    put(pair, has(Option.COMPLETE), "complete", true);
    put(pair, has(Option.COMPLETE) && !has(Option.KEY_PATH), "ignoreKeys", "id");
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
