package dev.hivecheck.core.engine.hive.proof;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.JsonPath;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * JSON as regular expressions. Every quantifier is possessive, so that matching takes linear time
 * and no stack, however long a value is.
 */
final class JsonPatterns {
  /** A pattern that validates doubles with each level. Deeper documents are suspects. */
  static final int USUAL_DEPTH = 5;

  /** That of documents with arrays in arrays, at most. */
  static final int MAX_DEPTH = 8;

  private static final String HEX = "\\p{XDigit}";

  /**
   * Listed one by one, because Java looks single characters up in a table, and tests ranges in
   * turn.
   */
  private static final String CONTROLS =
      IntStream.range(0, ' ')
          .filter(c -> "\t\n\r".indexOf(c) < 0)
          .mapToObj("\\x%02x"::formatted)
          .collect(joining());

  /**
   * Leaves out the escapes of the proof's separators; of U+FFFD; and of lone surrogates, which Hive
   * would turn into question marks.
   */
  private static final String SAFE_ESCAPE =
      "\\\\(?:[\"\\\\/bfnrt]|u(?i:d[89ab]"
          + HEX
          + "{2}(?-i:\\\\u)d[c-f]"
          + HEX
          + "{2}|(?!d[89a-f]|000[0-3]|fffd)"
          + HEX
          + "{4}))";

  /** Text with safe escapes, and no control character but JSON's white space. */
  static final String SAFE_CHARACTERS = "\\A(?:[^\\\\" + CONTROLS + "]++|" + SAFE_ESCAPE + ")*+\\z";

  /** Unlike {@code \s}, this needs no safe characters. */
  private static final String SPACE = "[ \\t\\n\\r]*+";

  private static final String STRING = "\"(?:[^\"\\\\\\t\\n\\r]++|\\\\.)*+\"";
  private static final String NUMBER =
      "-?+(?:0|[1-9]\\d{0,99}+)(?:\\.\\d{1,99}+)?+(?:[eE][+-]?+\\d{1,9}+)?+";

  /** A document with no entries. */
  static final String EMPTY = "\\A" + SPACE + "(?:null|\\{" + SPACE + "})?+" + SPACE + "\\z";

  private static final String UNESCAPED = "[^\"\\\\\\t\\n\\r" + CONTROLS + "]*+";
  private static final String SAFE_TEXT = UNESCAPED + "(?:" + SAFE_ESCAPE + UNESCAPED + ")*+";

  private static final String TEXT = "(?:[^\"\\\\]++|\\\\.)*+";
  private static final String BARE = "[^\\s,\"\\[\\]{}]++";

  /**
   * One member of an object, which it validates: match follows match to the text's end just if that
   * is one valid object. Group 1 is the key; 2 is a string's content; 3 is any other value; 4 is a
   * quote if the value is null. A null with an empty key does not match, since it would leave
   * nothing to count.
   */
  static final String MEMBER =
      "\\G(?:\\A%1$s\\{%1$s|(?!\\A))\"(%2$s)(?:\"%1$s:%1$s(?:\"(%2$s)\"|(?!n)(%3$s))|(?<![^\\\\]\")(\")%1$s:%1$snull)%1$s(?:,%1$s(?=\")|}%1$s\\z)"
          .formatted(SPACE, SAFE_TEXT, validValue(USUAL_DEPTH - 1, "\"" + SAFE_TEXT + "\"", SPACE));

  private static final String ANY_VALUE =
      "(?:\"" + TEXT + "\"|" + BARE + "|" + nested(MAX_DEPTH) + ")";

  /** A string that starts so may hold JSON, which no pattern here can follow a path into. */
  private static final String MAY_HOLD_JSON = "\" *+[\\\\\\[{]";

  private static final String SEPARATOR = "[\\s,]*+";

  /** One element of a valid array, as group 1. */
  static final String ELEMENT =
      "\\G(?:\\A\\[)?+" + SEPARATOR + "(" + ANY_VALUE + ")(?:\\s*+]\\z)?+";

  private JsonPatterns() {}

  /** Given safe characters, matches a blank or valid document of at most this depth. */
  static String document(int depth) {
    return "\\A\\s*+" + validValue(depth, STRING, "\\s*+") + "?+\\s*+\\z";
  }

  /**
   * Matches a valid {@code null}, an object with no keys but these, or an array with no more items.
   */
  static String atMost(List<String> keys, int items) {
    String any =
        Stream.concat(Stream.of("(?!)"), keys.stream().map(JsonPatterns::key))
            .collect(joining("|", "(?:", ")"));
    return "\\A(?:n|\\[\\s*+(?:"
        + ANY_VALUE
        + SEPARATOR
        + "){0,"
        + items
        + "}+]\\z|\\{\\s*+(?:"
        + any
        + "\\s*+:\\s*+"
        + ANY_VALUE
        + SEPARATOR
        + ")*+}\\z)";
  }

  /** A key that JSON must escape is never found, and its escapes fail the match. */
  private static String key(String key) {
    return key.matches("[^\"\\\\\\x00-\\x1f]*") ? "\"" + Pattern.quote(key) + "\"" : "(?!)";
  }

  private static String validValue(int depth, String string, String space) {
    String scalar = string + "|" + NUMBER + "|true|false|null";
    if (depth == 0) {
      return "(?>" + scalar + ")";
    }
    return "(?>%1$s|\\{%2$s(?:%3$s%2$s:%2$s%4$s%2$s(?:,%2$s(?=\")|(?=})))*+}|\\[%2$s(?:%4$s%2$s(?:,%2$s(?!])|(?=])))*+])"
        .formatted(scalar, space, string, validValue(depth - 1, string, space));
  }

  /** Passes over an object or array that is known to be valid. */
  private static String nested(int depth) {
    return "[\\[{](?:[^\"\\[\\]{}]++|\""
        + TEXT
        + "\""
        + (depth > 1 ? "|" + nested(depth - 1) : "")
        + ")*+[\\]}]";
  }

  /**
   * Matches a valid document, with the value at a path, if there is one, as group 1. It does not
   * match if a key on the way is repeated, or might be behind an escape or inside a string.
   */
  static String valueAt(List<JsonPath.Step> steps) {
    return at(steps, "(" + ANY_VALUE + ")");
  }

  /** The same, with all the text from that value on as group 1. */
  static String restFrom(List<JsonPath.Step> steps) {
    return at(steps, "(?=(.*+))" + ANY_VALUE);
  }

  private static String at(List<JsonPath.Step> steps, String value) {
    return "\\A\\s*+(?:" + walk(steps, value) + ")?+\\s*+\\z";
  }

  private static String walk(List<JsonPath.Step> steps, String value) {
    if (steps.isEmpty()) {
      return value;
    }
    String rest = walk(steps.subList(1, steps.size()), value) + SEPARATOR;
    String key = steps.get(0).key();
    if (key == null) {
      String item = "(?:" + ANY_VALUE + SEPARATOR + ")";
      return "(?:\\[\\s*+"
          + item
          + "{0,"
          + steps.get(0).index()
          + "}+(?:"
          + rest
          + item
          + "*+)?+]|(?!\\[|"
          + MAY_HOLD_JSON
          + ")"
          + ANY_VALUE
          + ")";
    }
    String wanted = key(key);
    String others =
        "(?:(?!" + wanted + ")\"[^\"\\\\]*+\"\\s*+:\\s*+" + ANY_VALUE + SEPARATOR + ")*+";
    return "(?:\\{\\s*+"
        + others
        + "(?:"
        + wanted
        + "\\s*+:\\s*+"
        + rest
        + others
        + ")?+}|(?!\\{|"
        + MAY_HOLD_JSON
        + ")"
        + ANY_VALUE
        + ")";
  }
}
