package dev.hivecheck.core.engine.hive.proof;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Proofs.Guarded;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The canonical text of an array, a map or a struct, from JSON or from a column. Equal texts prove
 * equal values, in whatever order either side has its keys. Each side's text needs no other, so two
 * tables can be summed apart.
 *
 * @param whole whether the value holds all of a check's entries, as under {@code map}, and is not
 *     one of its {@code columns}. NULL is then as good as empty.
 */
record NestedText(DataType type, boolean whole, Set<String> ignored, boolean mayDropNulls) {
  /**
   * What a correct job makes of some JSON.
   *
   * @param entries a BIGINT: those that the comparator counts
   */
  record Expectation(Guarded text, String entries) {}

  private static final String ENTRY = Listing.separator(0);
  private static final String AFTER_KEY = Listing.afterKey(0);
  private static final String REST_OF_ENTRY = "(?:[^\\x01]++|\\x01[^a])*+";

  /** For one of a check's {@code columns}. */
  static NestedText ofColumn(DataType type) {
    return new NestedText(type, false, Set.of(), false);
  }

  /** For the map or struct that holds an object. */
  static NestedText ofObject(Comparison comparison) {
    DataType type = comparison.types().get(0);
    Set<String> ignored = comparison.expected().ignoredNames();
    if (type instanceof DataType.Struct struct) {
      Map<String, DataType> compared = new LinkedHashMap<>(struct.fields());
      compared.keySet().removeAll(ignored);
      type = new DataType.Struct(compared);
    }
    return new NestedText(type, true, ignored, comparison.allowed().contains(Kind.DROPPED_NULL));
  }

  /** Whether there is a text for the type. */
  boolean exists() {
    return !Listing.parts(type).isEmpty()
        && depth(type) <= JsonPatterns.MAX_DEPTH
        && type.flatten().allMatch(NestedText::isListable);
  }

  private static int depth(DataType type) {
    return Listing.parts(type).stream().mapToInt(part -> 1 + depth(part)).max().orElse(0);
  }

  /** A key is compared as text, so it must be one that has only one. */
  private static boolean isListable(DataType type) {
    return type instanceof DataType.MapOf map
        ? map.key().toString().matches("string|(var)?char.*|.*int")
        : !type.isOpaque();
  }

  /** {@code value} is a name. */
  Guarded ofValue(Layers layers, String value) {
    String listing = ValueListing.of(layers, value, type);
    String canonical = layers.compute(ListedScalars.numbers(listing, type));
    String sorted = Listing.sorted(layers, withoutIgnored(canonical), type);
    String text =
        layers.compute(
            whole
                ? sorted
                : Sql.call("concat", ValueListing.presence(layers, value, type, ":"), sorted));
    return new Guarded(text, isListed(text));
  }

  /**
   * {@code written} is what {@link DocumentSql#valueAt} names. The job is taken to make nested text
   * compact, and to drop nulls if it may.
   */
  Expectation ofJson(Layers layers, String written) {
    return ofJson(layers, written, JsonText.COMPACT, dropsNulls());
  }

  /** The equality of the two texts; or else of what a job that changes nothing would store. */
  Proof prove(Layers layers, String written, String value) {
    String content = ofValue(layers, value).value();
    Expectation expected = ofJson(layers, written);
    String proved = isEqual(layers, expected.text(), content);
    if (dropsNulls() || holdsStrings(type)) {
      String unproved = layers.compute("if(%s, '', %s)".formatted(proved, written));
      Guarded verbatim = ofJson(layers, unproved, JsonText.AS_WRITTEN, false).text();
      proved = "(%s OR %s)".formatted(proved, isEqual(layers, verbatim, content));
    }
    return new Proof(proved, expected.entries(), content, List.of(written + " IS NOT NULL"));
  }

  /** The target's condition is not needed, since the source's holds of the same text. */
  private static String isEqual(Layers layers, Guarded expected, String actual) {
    return layers.truth("%s = %s AND %s".formatted(expected.value(), actual, expected.condition()));
  }

  private static boolean holdsStrings(DataType type) {
    return type.is(CellType.STRING)
        || Listing.parts(type).stream().anyMatch(NestedText::holdsStrings);
  }

  private boolean dropsNulls() {
    return mayDropNulls
        && type instanceof DataType.MapOf map
        && map.value() instanceof DataType.Scalar;
  }

  private Expectation ofJson(Layers layers, String written, JsonText spelling, boolean dropNulls) {
    JsonListing rewriter = new JsonListing(type, ignored);
    String json = holdsStrings(type) ? spelling.space(written) : written;
    String outermost = layers.compute(rewriter.outermost("coalesce(" + json + ", 'null')"));
    boolean isStruct = type.is(CellType.STRUCT);
    String parts =
        isStruct
            ? "substring_index(%s, %s, 1)".formatted(outermost, Sql.literal(JsonListing.TALLY))
            : outermost;
    String listing = layers.compute(ListedScalars.timestamps(rewriter.inner(parts), type));
    String decoded =
        layers.compute(spelling.decode(layers.compute(ListedScalars.numbers(listing, type))));
    String text = layers.compute(Listing.sorted(layers, withoutIgnored(decoded), type));
    List<String> conditions = new ArrayList<>();
    conditions.add(decoded + " LIKE " + Sql.literal(ENTRY + "%"));
    conditions.add(isListed(text));
    if (!ignored.isEmpty()) {
      // What a pattern took from a misfit under an ignored key may have gone to the next entry.
      conditions.add(isListed(decoded));
    }
    if (holdsStrings(type)) {
      conditions.add(spelling.losesNoKey(decoded));
    }
    String entries;
    if (!whole) {
      entries = "if(" + written + " IS NULL, 0, 1)";
      text = "concat(if(%s <> 'null', ':', ''), %s)".formatted(written, text);
    } else if (isStruct) {
      entries =
          "length(substring_index(%s, %s, -1))"
              .formatted(outermost, Sql.literal(JsonListing.TALLY));
      if (!mayDropNulls) {
        // A NULL struct has the text of one full of NULLs, but has dropped them.
        conditions.add(
            "(%s = 0 OR %s <> %s)"
                .formatted(entries, decoded, Sql.literal(Listing.blank(type, 0))));
      }
    } else {
      entries = "%s - 1".formatted(occurrences(text, AFTER_KEY));
      if (dropNulls) {
        conditions.add("NOT " + text + " RLIKE " + Sql.literal(repeatedKey()));
        text = withoutNulls(text);
      }
    }
    return new Expectation(
        new Guarded(text, "(" + String.join(" AND ", conditions) + ")"),
        "CAST(" + entries + " AS BIGINT)");
  }

  private static String isListed(String text) {
    return "NOT " + Listing.contains(text, Listing.UNLISTED);
  }

  private static String occurrences(String text, String separator) {
    return "(octet_length(%1$s) - octet_length(replace(%1$s, %2$s, '.')))"
        .formatted(text, Sql.literal(separator));
  }

  private String withoutIgnored(String listing) {
    if (ignored.isEmpty() || !type.is(CellType.MAP)) {
      return listing;
    }
    // No listing has a key with a separator in it, and such a key must not match across entries.
    String keys =
        ignored.stream()
            .sorted()
            .map(key -> key.contains(Listing.ESCAPE) ? "(?!)" : Pattern.quote(key))
            .collect(joining("|"));
    return Listing.replace(listing, ENTRY + ":(?:" + keys + ")" + AFTER_KEY + REST_OF_ENTRY, "");
  }

  /** Among sorted entries. A map has no such key, so this matters only where one may be dropped. */
  private static String repeatedKey() {
    return "(" + ENTRY + ":[^\\x01]*+" + AFTER_KEY + ")" + REST_OF_ENTRY + "\\1";
  }

  private String withoutNulls(String listing) {
    String blank = Listing.tag(Listing.parts(type).get(0));
    return Listing.replace(
        listing, ENTRY + ":[^\\x01]*+" + AFTER_KEY + blank + "(?=" + ENTRY + "|\\z)", "");
  }
}
