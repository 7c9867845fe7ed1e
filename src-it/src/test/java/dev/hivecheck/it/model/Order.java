package dev.hivecheck.it.model;

import dev.hivecheck.it.Delimited;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row of a {@link Job}'s source, and the target's rows that come of it. */
final class Order {
  static final int ITEMS_IN_A_BOX = 2;

  final Map<String, Object> source = new HashMap<>();
  final Map<String, Object> document = new LinkedHashMap<>();

  /** For each row: the object in the document that its values are in, and the row. */
  final List<Map<String, Object>> bodies = new ArrayList<>();

  final List<Map<String, Object>> rows = new ArrayList<>();
  final List<Map<String, Object>> elements = new ArrayList<>();

  /** Weights that belong to no item. */
  final List<Integer> spareWeights = new ArrayList<>();

  private final Set<Option> options;

  Order(Set<Option> options) {
    this.options = options;
  }

  /** The elements of each innermost array. */
  List<List<Map<String, Object>>> arrays() {
    int size = options.contains(Option.NESTED) ? ITEMS_IN_A_BOX : Math.max(1, elements.size());
    return IntStream.iterate(0, first -> first < elements.size(), first -> first + size)
        .mapToObj(first -> elements.subList(first, Math.min(elements.size(), first + size)))
        .toList();
  }

  static int weightOf(Map<String, Object> item) {
    return item.get("sku").hashCode();
  }

  String text() {
    Map<String, Object> whole = encoded(document);
    List<Map<String, Object>> boxes = new ArrayList<>();
    if (options.contains(Option.EACH)) {
      arrays().forEach(items -> boxes.add(box(items)));
    }
    if (options.contains(Option.NESTED)) {
      if (boxes.isEmpty()) {
        boxes.add(new LinkedHashMap<>(Map.of("items", List.of())));
      }
      IntStream.range(0, boxes.size()).forEach(number -> boxes.get(number).put("no", 100 + number));
      whole.put("boxes", boxes);
    } else {
      boxes.forEach(whole::putAll);
    }
    return (options.contains(Option.EXPRESSION) ? "v1|" : "") + Delimited.json(whole);
  }

  private Map<String, Object> box(List<Map<String, Object>> items) {
    Stream<Map<String, Object>> gift =
        options.contains(Option.DROP_ELEMENTS)
            ? Stream.of(Map.of("sku", "gift", "gift", true))
            : Stream.of();
    List<Map<String, Object>> all = Stream.concat(gift, items.stream().map(this::encoded)).toList();
    Map<String, Object> box = new LinkedHashMap<>(Map.of("items", all));
    if (options.contains(Option.SIDE_BY_SIDE)) {
      box.put(
          "weights",
          Stream.concat(all.stream().map(Order::weightOf), spareWeights.stream()).toList());
    }
    return box;
  }

  private Map<String, Object> encoded(Map<String, Object> object) {
    Map<String, Object> copy = new LinkedHashMap<>(object);
    copy.computeIfPresent(
        "msg",
        (key, message) -> options.contains(Option.ENCODED) ? Delimited.json(message) : message);
    return copy;
  }
}
