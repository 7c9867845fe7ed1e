package dev.hivecheck.core.engine.hive.proof;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The text into which both JSON ({@link JsonListing}) and a nested value ({@link ValueListing}) are
 * rewritten. With {@code |} for {@code \001}, which no string in it holds:
 *
 * <pre>
 * struct&lt;n:int,s:string&gt;   {"s":"x","n":1}   |a1|a:x
 * array&lt;string&gt;            ["x",null,""]     |a[x|a|a,|a
 * map&lt;string,array&lt;int&gt;&gt;   {"k":[1]}         |ak|A:|b1|b|a|A|b
 * </pre>
 *
 * <p>A letter gives each separator's depth. Two oddities come of a regular expression's replacement
 * being the same for every match. A string or container keeps the punctuation that stood before it,
 * which tells an empty one from NULL. And an array or a map ends with one blank entry.
 */
final class Listing {
  static final String ESCAPE = "\1";

  /** Stands where something could not be listed. */
  static final String UNLISTED = "\2";

  /** Matches at the end of a scalar. */
  static final String END = "(?![^\\x01])";

  /** A pattern that starts with four fixed characters skips to them, by Boyer and Moore. */
  static final String FRACTION = ESCAPE + "###";

  static final String TIMESTAMP = ESCAPE + "@@@";

  /** SQL has no loop, so it names each of a column's scalars. More would be slow to compile. */
  private static final int MAX_SCALARS = 512;

  private static final int MAX_ENTRIES = 128;

  private static final int FIRST_TIER = 8;

  private Listing() {}

  /** What stands before each part of a container. */
  static String separator(int depth) {
    return ESCAPE + (char) ('a' + depth);
  }

  static String afterKey(int depth) {
    return ESCAPE + (char) ('A' + depth);
  }

  /** What stands before a scalar that has several spellings. */
  static String tag(DataType type) {
    return switch (type.cellType()) {
      case FLOAT, DOUBLE -> FRACTION;
      case NUMBER -> ((DataType.Scalar) type).isDecimal() ? FRACTION : "";
      case TIMESTAMP -> TIMESTAMP;
      default -> "";
    };
  }

  static boolean hasTag(DataType type, String tag) {
    return type.flatten().anyMatch(part -> tag(part).equals(tag));
  }

  /** The listing of NULL, which is also how an array or a map ends. */
  static String blank(DataType type, int depth) {
    String before = separator(depth) + (type.is(CellType.MAP) ? afterKey(depth) : "");
    return tag(type)
        + parts(type).stream().map(part -> before + blank(part, depth + 1)).collect(joining());
  }

  /** The types of a struct's fields, of an array's items or of a map's values. */
  static List<DataType> parts(DataType type) {
    if (type instanceof DataType.Struct struct) {
      return List.copyOf(struct.fields().values());
    } else if (type instanceof DataType.ArrayOf array) {
      return List.of(array.item());
    }
    return type instanceof DataType.MapOf map ? List.of(map.value()) : List.of();
  }

  /** The entries that each array and map in a column of this type may have. */
  static int capacity(DataType type) {
    int entries = MAX_ENTRIES;
    while (entries > 1 && scalars(type, entries) > Math.max(MAX_SCALARS, 4 * scalars(type, 1))) {
      entries /= 2;
    }
    return entries;
  }

  private static double scalars(DataType type, int entries) {
    double each = parts(type).stream().mapToDouble(part -> scalars(part, entries)).sum();
    return switch (type.cellType()) {
      case STRUCT -> each;
      case ARRAY -> entries * each;
      case MAP -> entries * (1 + each);
      default -> 1;
    };
  }

  /**
   * Text for each index below {@code size}, and NULL for any other. All but the first few lie in
   * tiers that a short array never enters, and are joined there by the separator.
   */
  static List<String> unroll(String size, int capacity, int depth, IntFunction<String> entry) {
    IntFunction<String> ifPresent = i -> ifLonger(size, i, entry.apply(i));
    List<String> entries = new ArrayList<>();
    IntStream.range(0, Math.min(FIRST_TIER, capacity)).mapToObj(ifPresent).forEach(entries::add);
    for (int from = FIRST_TIER; from < capacity; from *= 2) {
      List<String> tier =
          IntStream.range(from, Math.min(2 * from, capacity)).mapToObj(ifPresent).toList();
      entries.add(ifLonger(size, from, join(separator(depth), tier)));
    }
    entries.add(ifLonger(size, capacity, Sql.literal(UNLISTED)));
    return entries;
  }

  private static String ifLonger(String size, int than, String text) {
    return "if(%s > %d, %s, NULL)".formatted(size, than, text);
  }

  /** Unlike concat, this skips a NULL. */
  static String join(List<String> pieces) {
    return join("", pieces);
  }

  static String join(String separator, List<String> pieces) {
    return "concat_ws(" + Sql.literal(separator) + ", " + String.join(", ", pieces) + ")";
  }

  /** Puts the entries of every map in order. */
  static String sorted(Layers layers, String listing, DataType type) {
    return sorted(layers, listing, type, 0, capacity(type));
  }

  private static String sorted(Layers layers, String text, DataType type, int depth, int capacity) {
    List<DataType> types = parts(type);
    String inner = text;
    if (types.stream().flatMap(DataType::flatten).anyMatch(part -> part.is(CellType.MAP))) {
      String parts = layers.compute(split(text, depth));
      IntFunction<String> part =
          i ->
              sorted(
                  layers,
                  parts + "[" + (i + 1) + "]",
                  types.get(i % types.size()),
                  depth + 1,
                  capacity);
      List<String> pieces = new ArrayList<>(List.of(parts + "[0]"));
      pieces.addAll(
          type.is(CellType.STRUCT)
              ? IntStream.range(0, types.size()).mapToObj(part).toList()
              : unroll("size(" + parts + ") - 1", capacity + 1, depth, part));
      inner = join(separator(depth), pieces);
    }
    if (!type.is(CellType.MAP)) {
      return inner;
    }
    // The outermost entries are counted too.
    String entries = depth == 0 ? layers.compute(split(inner, 0)) : split(inner, depth);
    return join(separator(depth), List.of("sort_array(" + entries + ")"));
  }

  static String split(String listing, int depth) {
    return Sql.call("split", listing, Sql.literal(separator(depth)));
  }

  /** A condition. The text must hold no wildcard. */
  static String contains(String listing, String text) {
    return listing + " LIKE " + Sql.literal("%" + text + "%");
  }

  static String replace(String text, String regex, String replacement) {
    return Sql.call("regexp_replace", text, Sql.literal(regex), Sql.literal(replacement));
  }
}
