package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** HiveQL that reads JSON exactly, which {@code get_json_object} alone does not. */
final class JsonSql {
  /** Stands for a document that is not ordinary. It is no JSON, so no pattern here matches it. */
  static final String UNREADABLE = "'\"'";

  private JsonSql() {}

  static String isWithinLimit(String text) {
    return "octet_length(" + text + ") <= " + JsonReader.MAX_DOCUMENT_BYTES;
  }

  /** A condition: the text is blank or valid JSON, of a kind that the methods here can read. */
  private static String isOrdinary(String text, int depth) {
    // U+FFFD is how a pattern sees malformed UTF-8.
    return "(%2$s AND NOT %1$s RLIKE '\\\\x{fffd}' AND %1$s RLIKE %3$s AND %1$s RLIKE %4$s)"
        .formatted(
            text,
            isWithinLimit(text),
            Sql.literal(JsonPatterns.SAFE_CHARACTERS),
            pattern(JsonPatterns.document(depth)));
  }

  /** Names the document if it is ordinary, and else text that is no JSON. NULL becomes blank. */
  static String ordinary(Layers layers, String json, int depth) {
    return layers.compute(
        "CASE WHEN %1$s IS NULL THEN '' WHEN %2$s THEN %1$s ELSE %3$s END"
            .formatted(json, isOrdinary(json, depth), UNREADABLE));
  }

  /**
   * A condition on what {@link #ordinary} names: it is JSON, and no string that might hold more.
   */
  static String isPlain(String document) {
    return "NOT " + document + " RLIKE '\\\\A\\\\s*+\"'";
  }

  /**
   * Names the value at some fixed steps from what {@link #ordinary} names, as written. NULL if
   * there is none, and '' if that cannot be told.
   */
  static String valueAt(Layers layers, String document, List<JsonPath.Step> steps) {
    return layers.compute(
        Sql.call("regexp_extract", document, pattern(JsonPatterns.valueAt(steps)), "1"));
  }

  /** The same for a key of an object that {@link #valueAt} names, in any case of ASCII letters. */
  static String memberInAnyCase(Layers layers, String object, String key) {
    String pattern = patternInAnyCase(JsonPatterns.valueAt(List.of(JsonPath.Step.ofKey(key))));
    return layers.compute(Sql.call("regexp_extract", object, pattern, "1"));
  }

  /** A condition on what {@link #valueAt} names. */
  static String isKnown(String value) {
    return "coalesce(" + value + " <> '', true)";
  }

  /** The text of a value as written: a string's characters, and NULL for {@code null}. */
  static String textOf(String value) {
    return "CASE WHEN %1$s = 'null' THEN NULL WHEN %1$s LIKE '\"%%' THEN %2$s ELSE %1$s END"
        .formatted(value, unquote(value));
  }

  /**
   * Before Hive 4, substr and length count an emoji differently, so the quotes come off by other
   * means.
   */
  static String unquote(String string) {
    return "if(instr(%1$s, '\\\\') = 0, replace(%1$s, '\"', ''), get_json_object(concat('{\"s\":', %1$s, '}'), '$.s'))"
        .formatted(string);
  }

  /** The elements of a valid array, as written, with {@code \001} between them. */
  static String elements(String array) {
    return "regexp_replace(regexp_replace(%s, %s, '$1\\001'), '\\\\x01\\\\z', '')"
        .formatted(array, pattern(JsonPatterns.ELEMENT));
  }

  /** A condition on what {@link #valueAt} names: it is missing, {@code null} or an empty array. */
  static String hasNoElement(String value) {
    return "coalesce(" + value + " RLIKE " + Sql.literal("\\A(null|\\[\\s*+])\\z") + ", true)";
  }

  /** A constant that is a STRING, even if it is NULL. */
  static String constant(@Nullable String text) {
    return text == null ? "CAST(NULL AS STRING)" : Sql.literal(text);
  }

  /** With DOTALL, since the dot after a backslash must match anything. */
  static String pattern(String regex) {
    return Sql.literal("(?s)" + regex);
  }

  static String patternInAnyCase(String regex) {
    return pattern("(?i)" + regex);
  }
}
