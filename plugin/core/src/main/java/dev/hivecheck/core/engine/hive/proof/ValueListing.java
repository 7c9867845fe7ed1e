package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.engine.hive.sql.HiveDialect;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Prints a nested value as a {@link Listing}, part by part, since Hive cannot cast it to text. */
final class ValueListing {
  private static final DataType STRING = new DataType.Scalar("string");

  private final Layers layers;
  private final int capacity;

  private ValueListing(Layers layers, int capacity) {
    this.layers = layers;
    this.capacity = capacity;
  }

  /** Names the listing, which is the same for NULL as for a container with nothing in it. */
  static String of(Layers layers, String value, DataType type) {
    layers.requireRowMode();
    return layers.compute(
        Listing.join(new ValueListing(layers, Listing.capacity(type)).content(value, type, 0)));
  }

  /**
   * The punctuation for a container that is not NULL, and else nothing. Before Hive 4 the optimiser
   * takes none for NULL, unless the lateral view of row mode keeps it away.
   */
  static String presence(Layers layers, String container, DataType type, String punctuation) {
    if (!type.is(CellType.STRUCT)) {
      return "if(size(%s) < 0, '', %s)".formatted(container, Sql.literal(punctuation));
    }
    return layers.precautions().lateralViews()
        ? "if(%s IS NULL, '', %s)".formatted(container, Sql.literal(punctuation))
        : Sql.literal(Listing.UNLISTED);
  }

  private List<String> value(String value, DataType type, int depth, String punctuation) {
    if (type.cellType().isNested()) {
      return concat(
          List.of(presence(layers, value, type, punctuation)), content(value, type, depth));
    }
    String text = HiveDialect.HIVE.text(value, type);
    if (type.is(CellType.STRING)) {
      return List.of(
          "CASE WHEN %s THEN %s WHEN %s IS NOT NULL THEN %s END"
              .formatted(
                  Listing.contains(text, Listing.ESCAPE),
                  Sql.literal(Listing.UNLISTED),
                  text,
                  Sql.literal(punctuation)),
          text);
    }
    String tag = Listing.tag(type);
    return tag.isEmpty() ? List.of(text) : List.of(Sql.literal(tag), text);
  }

  private List<String> content(String container, DataType type, int depth) {
    List<String> separator = List.of(Sql.literal(Listing.separator(depth)));
    if (type instanceof DataType.Struct struct) {
      List<String> pieces = new ArrayList<>();
      struct
          .fields()
          .forEach(
              (name, field) -> {
                pieces.addAll(separator);
                pieces.addAll(value(container + "." + Sql.name(name), field, depth + 1, ":"));
              });
      return pieces;
    }
    IntFunction<List<String>> entry =
        type instanceof DataType.MapOf map
            ? entries(container, map, depth)
            : items(container, (DataType.ArrayOf) type, depth);
    return concat(
        Listing.unroll("size(" + container + ")", capacity, i -> concat(separator, entry.apply(i))),
        List.of(Sql.literal(Listing.blank(type, depth))));
  }

  private IntFunction<List<String>> items(String array, DataType.ArrayOf type, int depth) {
    return i -> value(array + "[" + i + "]", type.item(), depth + 1, i == 0 ? "[" : ",");
  }

  private IntFunction<List<String>> entries(String map, DataType.MapOf type, int depth) {
    String keys = layers.compute("map_keys(" + map + ")");
    String values = layers.compute("map_values(" + map + ")");
    List<String> afterKey = List.of(Sql.literal(Listing.afterKey(depth)));
    return i ->
        concat(
            value(HiveDialect.HIVE.text(keys + "[" + i + "]", type.key()), STRING, depth, ":"),
            concat(afterKey, value(values + "[" + i + "]", type.value(), depth + 1, ":")));
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
