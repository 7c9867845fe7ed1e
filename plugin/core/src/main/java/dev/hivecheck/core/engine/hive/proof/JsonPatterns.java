package dev.hivecheck.core.engine.hive.proof;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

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

  /** Unlike {@code \s}, this needs no safe characters. */
  private static final String SPACE = "[ \\t\\n\\r]*+";

  private static final String NUMBER =
      "-?+(?:0|[1-9]\\d{0,99}+)(?:\\.\\d{1,99}+)?+(?:[eE][+-]?+\\d{1,9}+)?+";

  /** A document with no entries. */
  static final String EMPTY = "\\A" + SPACE + "(?:null|\\{" + SPACE + "})?+" + SPACE + "\\z";

  private static final String UNESCAPED = "[^\"\\\\\\t\\n\\r" + CONTROLS + "]*+";
  private static final String SAFE_TEXT = UNESCAPED + "(?:" + SAFE_ESCAPE + UNESCAPED + ")*+";

  private static final String TEXT = "(?:[^\"\\\\]++|\\\\.)*+";
  static final String BARE = "[^\\s,\"\\[\\]{}]++";

  /**
   * One member of an object, which it validates: match follows match to the text's end just if that
   * is one valid object. Group 1 is the key; 2 is a string's content; 3 is any other value; 4 is a
   * quote if the value is null. A null with an empty key does not match, since it would leave
   * nothing to count.
   */
  static final String MEMBER =
      "\\G(?:\\A%1$s\\{%1$s|(?!\\A))\"(%2$s)(?:\"%1$s:%1$s(?:\"(%2$s)\"|(?!n)(%3$s))|(?<![^\\\\]\")(\")%1$s:%1$snull)%1$s(?:,%1$s(?=\")|}%1$s\\z)"
          .formatted(SPACE, SAFE_TEXT, validValue(USUAL_DEPTH - 1, "\"" + SAFE_TEXT + "\"", SPACE));

  static final String CONTAINER = nested(MAX_DEPTH);
  static final String ANY_VALUE = "(?:\"" + TEXT + "\"|" + BARE + "|" + CONTAINER + ")";
  static final String SEPARATOR = "[\\s,]*+";

  /** One element of a valid array, as group 1. */
  static final String ELEMENT =
      "\\G(?:\\A\\[)?+" + SEPARATOR + "(" + ANY_VALUE + ")(?:\\s*+]\\z)?+";

  private JsonPatterns() {}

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
}
