package dev.hivecheck.core.scan;

import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Nested SELECTs, each of which computes its columns once a row.
 *
 * <p>Hive's optimiser would paste an expression into every place that uses it. A filter on {@code
 * rand()} between two layers stops that. It also keeps Hive from answering out of stale statistics
 * or its results cache, with no need of a setting that a server might refuse.
 */
public final class Layers {
  private static final Pattern NAME = Pattern.compile("\\bhc_[0-9]+\\b");

  /** In a vectorised stage, Hive turns constants into bytes by the server's charset. */
  private static final Pattern BEYOND_ASCII =
      Pattern.compile("[^\\x00-\\x7f]|(?<!\\\\)\\\\u(?!00[0-7])");

  private static final String UNTRACEABLE = "hc_untraceable";

  private final String from;
  private final boolean vectorise;
  private boolean inRowMode;
  private boolean sparing;
  private final List<Map<String, String>> layers = new ArrayList<>();
  private final Map<String, Integer> layerOf = new HashMap<>();

  /** The lateral views that follow each layer. */
  private final Map<Integer, String> spreads = new HashMap<>();

  /** {@code from} is the innermost query's text from FROM on. */
  public Layers(String from, boolean vectorise) {
    this.from = from;
    this.vectorise = vectorise;
  }

  /** Leaves out the lateral views that the query can do without. */
  public Layers sparingLateralViews() {
    sparing = true;
    return this;
  }

  /** Gives a row for each item of an array that a name holds, and names the item. */
  public String spread(String array) {
    String item = "hc_" + (layerOf.size() + 1);
    int layer = layerOf.getOrDefault(array, 0);
    layerOf.put(item, layer);
    spreads.merge(
        layer,
        " LATERAL VIEW explode(" + array + ") " + item + "_items AS " + item,
        String::concat);
    return item;
  }

  /**
   * Names a value that is the same in all rows, and that Hive cannot trace back. Call it after all
   * others.
   *
   * <p>To estimate a GROUP BY, Hive 4 pastes its keys' expressions together through all the layers,
   * which can take minutes. It gives up at a key that comes from a lateral view.
   */
  Optional<String> untraceable() {
    if (sparing) {
      return Optional.empty();
    }
    if (!spreads.getOrDefault(layers.size() - 1, "").contains(UNTRACEABLE)) {
      spreads.merge(
          layers.size() - 1,
          " LATERAL VIEW explode(array(rand() < 0)) once AS " + UNTRACEABLE,
          String::concat);
    }
    inRowMode = true;
    return Optional.of(UNTRACEABLE);
  }

  /** Names an expression over the table's own columns. */
  public String read(String expression) {
    return put(0, expression);
  }

  /** Names an expression over earlier names, in the lowest layer that has them all. */
  public String compute(String expression) {
    return put(
        1
            + NAME.matcher(expression)
                .results()
                .mapToInt(name -> layerOf.getOrDefault(name.group(), 0))
                .max()
                .orElse(0),
        expression);
  }

  /**
   * A condition that is never NULL. It gets a layer first, because Hive rewrites coalesce so that
   * it computes its argument twice.
   */
  public String truth(String condition) {
    return "coalesce(" + compute(condition) + ", false)";
  }

  private String put(int layer, String expression) {
    while (layers.size() <= layer) {
      layers.add(new LinkedHashMap<>());
    }
    String name =
        layers.get(layer).computeIfAbsent(expression, unused -> "hc_" + (layerOf.size() + 1));
    layerOf.put(name, layer);
    return name;
  }

  /** The text from FROM on of a query that may use every name. */
  public String from() {
    boolean ascii =
        Stream.concat(Stream.of(from), layers.stream().flatMap(layer -> layer.keySet().stream()))
            .noneMatch(BEYOND_ASCII.asPredicate());
    if (!inRowMode && !(vectorise && (ascii || sparing))) {
      // No Hive vectorises a stage that has a lateral view. This one gives each row once.
      spread(read("array(rand())"));
      inRowMode = true;
    }
    String text = from;
    for (int i = 0; i < Math.max(1, layers.size()); i++) {
      List<String> selected = new ArrayList<>(i == 0 ? List.of() : List.of("*"));
      if (i < layers.size()) {
        layers.get(i).forEach((expression, name) -> selected.add(expression + " AS " + name));
      }
      text =
          "FROM "
              + Sql.nested(
                  select(selected.isEmpty() ? List.of("1 AS hc_0") : selected) + text, "layer" + i)
              + spreads.getOrDefault(i, "")
              + "\nWHERE rand() >= 0";
    }
    return text;
  }

  /**
   * A query for a person: some values under their own headings, of the rows that meet a condition.
   */
  public String show(Map<String, String> valuesByHeading, String condition) {
    return select(
            valuesByHeading.entrySet().stream()
                .map(column -> column.getValue() + " AS " + Sql.name(column.getKey()))
                .toList())
        + from()
        + " AND "
        + condition;
  }

  /** A SELECT clause, a column a line. */
  public static String select(List<String> columns) {
    return "SELECT " + String.join(",\n  ", columns) + "\n";
  }
}
