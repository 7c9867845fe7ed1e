package dev.hivecheck.core.engine.hive.proof;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Proves that a {@code map<string,string>} holds a JSON object verbatim.
 *
 * <p>The object is rewritten as a listing, {@code key \002 value \001} for each entry, with no
 * {@code \002} for a null. {@code str_to_map} turns that into the map that the table should hold.
 * Valid JSON holds neither separator, and counting the distinct entries shows that no key has two
 * values.
 */
final class MapProof {
  private static final String END = "'\\001'";
  private static final String IS = "'\\002'";

  /** What a listing holds for an object with no members. */
  private static final String NOTHING = "''";

  private MapProof() {}

  /** Adds the proof's steps to a query. {@code map} is a name in its layers. */
  static Proof of(DocumentSql document, JsonPath path, String map, Comparison comparison) {
    Layers layers = document.layers();
    if (path.equals(JsonPath.ROOT)) {
      String json = document.document().text();
      String object =
          "CASE WHEN %1$s IS NULL THEN '' WHEN %2$s AND NOT %1$s LIKE '%%\\001' THEN %1$s ELSE '?' END"
              .formatted(json, JsonSql.isWithinLimit(json));
      return ofObject(layers, object, "true", map, comparison);
    }
    String value = document.valueAt(path);
    JsonValue found = document.at(path);
    String inner =
        layers.compute(
            "if(%s AND %s, %s, NULL)"
                .formatted(found.known(), found.isString(), JsonSql.decode(found.content())));
    String object =
        "CASE WHEN %1$s IS NULL THEN '' WHEN %2$s RLIKE '\\\\A\\\\s*+\\\\{' THEN %2$s WHEN %1$s = '' THEN '?' ELSE %1$s END"
            .formatted(value, inner);
    return ofObject(layers, object, value + " IS NOT NULL", map, comparison);
  }

  /** {@code object} is any text that does not end as a listing does. */
  private static Proof ofObject(
      Layers layers, String object, String found, String map, Comparison comparison) {
    Set<String> ignored = comparison.expected().ignoredKeys();
    String json = layers.compute(object);
    String listing = listing(layers, json, JsonText.AS_WRITTEN, ignored);
    String parts = layers.compute(entries(listing));
    String count = count(listing, parts);
    String verbatim = layers.truth(holds(layers, listing, count, map, comparison));
    String unproved = "if(%s OR %s IS NULL, NULL, %s)".formatted(verbatim, listing, json);
    String compact = listing(layers, layers.compute(unproved), JsonText.COMPACT, ignored);
    String respaced =
        layers.truth(
            "%s IS NOT NULL AND %s AND %s"
                .formatted(
                    compact,
                    holds(layers, compact, count, map, comparison),
                    JsonText.COMPACT.losesNoKey(compact)));
    return new Proof(
        "(" + verbatim + " OR " + respaced + ")",
        "CAST(" + count + " AS BIGINT)",
        "md5(concat_ws(" + END + ", sort_array(" + parts + ")))",
        List.of(found));
  }

  private static String listing(
      Layers layers, String object, JsonText spelling, Set<String> ignored) {
    String written = layers.compute(listing(spelling.space(object)));
    String decoded = layers.compute(decode(written, spelling));
    return ignored.isEmpty() ? decoded : layers.compute(without(ignored, decoded));
  }

  private static String holds(
      Layers layers, String listing, String count, String map, Comparison comparison) {
    Set<String> ignored = comparison.expected().ignoredKeys();
    String equal = matches(listing, count, map, ignored);
    if (!comparison.allowed().contains(Kind.DROPPED_NULL)) {
      return equal;
    }
    String withoutNulls =
        layers.compute(Listing.replace(listing, "(?<![^\\x01])[^\\x01\\x02]*+\\x01", ""));
    return "(%s OR (size(%s) = %s AND %s))"
        .formatted(
            equal,
            toMap(listing),
            count,
            matches(withoutNulls, count(withoutNulls, entries(withoutNulls)), map, ignored));
  }

  /** The distinct entries. No listing holds {@code \003}, and {@code split} is slower. */
  private static String entries(String listing) {
    return "map_keys(str_to_map(" + listing + ", " + END + ", '\\003'))";
  }

  private static String count(String listing, String entries) {
    return "if(" + listing + " = " + NOTHING + ", 0, size(" + entries + "))";
  }

  /** A null becomes a lone quote at first, which no string's content can be. */
  private static String listing(String object) {
    String members =
        Sql.call(
            "regexp_replace", object, JsonSql.pattern(JsonPatterns.MEMBER), "'$1\\002$2$3$4\\001'");
    return Sql.call("replace", members, "'\\002\"\\001'", END);
  }

  /**
   * NULL unless the whole object was rewritten, or was empty; and if it has U+FFFD, which is how a
   * pattern sees malformed UTF-8.
   */
  private static String decode(String written, JsonText spelling) {
    return """
    CASE WHEN NOT %1$s LIKE '%%\\001' THEN if(%1$s RLIKE %2$s, %3$s, NULL) \
    WHEN instr(%1$s, '\\uFFFD') > 0 THEN NULL ELSE %4$s END\
    """
        .formatted(written, Sql.literal(JsonPatterns.EMPTY), NOTHING, spelling.decode(written));
  }

  private static String without(Set<String> keys, String listing) {
    // No listing has a key with a separator in it, and such a key must not match across entries.
    String any =
        keys.stream()
            .map(key -> key.matches("(?s).*[\1\2].*") ? "(?!)" : Pattern.quote(key))
            .collect(joining("|", "(?:", ")"));
    return Sql.call(
        "regexp_replace",
        listing,
        Sql.literal("(?<![^\\x01])" + any + "(?:\\x02[^\\x01]*+)?+\\x01"),
        "''");
  }

  /**
   * The map's own entries for ignored keys join the listing, so that whatever they hold matches.
   */
  private static String matches(String listing, String count, String map, Set<String> ignored) {
    List<String> pieces = new ArrayList<>(List.of(listing));
    List<String> counts = new ArrayList<>(List.of(count));
    for (String name : ignored) {
      String key = Sql.literal(name);
      String present = "array_contains(map_keys(" + map + "), " + key + ")";
      pieces.add(
          "if(%s, concat(%s, coalesce(concat(%s, %s[%s]), ''), %s), '')"
              .formatted(present, key, IS, map, key, END));
      counts.add("if(" + present + ", 1, 0)");
    }
    String expected = toMap(pieces.size() == 1 ? listing : Sql.call("concat", pieces));
    // Only Hive 4 compares maps with "="; and on 2.3 and 3.1, IS NULL on a map is always false.
    return "if(size(%1$s) <= 0, %2$s = %3$s, size(%1$s) = %4$s AND struct(%5$s) IN (struct(%1$s)))"
        .formatted(map, listing, NOTHING, String.join(" + ", counts), expected);
  }

  private static String toMap(String listing) {
    return Sql.call("str_to_map", listing, END, IS);
  }
}
