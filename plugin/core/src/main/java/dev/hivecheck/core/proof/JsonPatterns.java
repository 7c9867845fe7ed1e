package dev.hivecheck.core.proof;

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
  /** The pattern doubles with each level. Deeper documents are suspects. */
  private static final int MAX_DEPTH = 5;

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
   * Leaves out control characters, some of which the proof uses as separators; and lone surrogates,
   * which Hive would turn into question marks.
   */
  static final String SAFE_CHARACTERS =
      "\\A(?:[^\\\\"
          + CONTROLS
          + "]++|\\\\[\"\\\\/bfnrt]"
          + "|\\\\u(?i:d[89ab]"
          + HEX
          + "{2}(?-i:\\\\u)d[c-f]"
          + HEX
          + "{2}|(?!d[89a-f]|000[0-3]|fffd)"
          + HEX
          + "{4}))*+\\z";

  private static final String STRING = "\"(?:[^\"\\\\\\t\\n\\r]++|\\\\.)*+\"";
  private static final String NUMBER =
      "-?+(?:0|[1-9]\\d{0,99}+)(?:\\.\\d{1,99}+)?+(?:[eE][+-]?+\\d{1,9}+)?+";

  /** Given safe characters, a blank or valid document. */
  static final String DOCUMENT = "\\A\\s*+" + validValue(MAX_DEPTH) + "?+\\s*+\\z";

  private static final String TEXT = "(?:[^\"\\\\]++|\\\\.)*+";
  private static final String BARE = "[^\\s,\"\\[\\]{}]++";

  /**
   * One member of a valid object. Group 1 is its key; 2 is a quote if its value is null; 3 is a
   * string's content; 4 is any other value. A nested value with an escape does not match, because
   * it must stay as written while the escapes around it are decoded.
   */
  static final String MEMBER =
      "\\G[\\s{]*+\"("
          + TEXT
          + ")(?:(\")\\s*+:\\s*+null|\"\\s*+:\\s*+(?:\"("
          + TEXT
          + ")\"|("
          + BARE
          + "|"
          + nested(MAX_DEPTH - 1, "[^\"\\\\]*+")
          + ")))\\s*+[,}]\\s*+";

  private static final String ANY_VALUE =
      "(?:\"" + TEXT + "\"|" + BARE + "|" + nested(MAX_DEPTH, TEXT) + ")";
  private static final String SEPARATOR = "[\\s,]*+";

  /** One element of a valid array, as group 1. */
  static final String ELEMENT =
      "\\G(?:\\A\\[)?+" + SEPARATOR + "(" + ANY_VALUE + ")(?:\\s*+]\\z)?+";

  private JsonPatterns() {}

  /** Matches a valid {@code null} or array, or an object with no keys but these. */
  static String onlyKeys(List<String> keys) {
    String any =
        Stream.concat(Stream.of("(?!)"), keys.stream().map(JsonPatterns::key))
            .collect(joining("|", "(?:", ")"));
    return "\\A(?:[n\\[]|\\{\\s*+(?:" + any + "\\s*+:\\s*+" + ANY_VALUE + SEPARATOR + ")*+}\\z)";
  }

  /** A key that JSON must escape is never found, and its escapes fail the match. */
  private static String key(String key) {
    return key.matches("[^\"\\\\\\x00-\\x1f]*") ? "\"" + Pattern.quote(key) + "\"" : "(?!)";
  }

  private static String validValue(int depth) {
    String scalar = STRING + "|" + NUMBER + "|true|false|null";
    if (depth == 0) {
      return "(?>" + scalar + ")";
    }
    String inner = validValue(depth - 1) + "\\s*+";
    return "(?>"
        + scalar
        + "|\\{\\s*+(?:"
        + STRING
        + "\\s*+:\\s*+"
        + inner
        + "(?:,\\s*+(?=\")|(?=})))*+}"
        + "|\\[\\s*+(?:"
        + inner
        + "(?:,\\s*+(?!])|(?=])))*+])";
  }

  /** Passes over an object or array that is known to be valid. */
  private static String nested(int depth, String stringContent) {
    return "[\\[{](?:[^\"\\[\\]{}]++|\""
        + stringContent
        + "\""
        + (depth > 1 ? "|" + nested(depth - 1, stringContent) : "")
        + ")*+[\\]}]";
  }

  /**
   * Matches a valid document, with the value at a path, if there is one, as group 1. It does not
   * match if a key on the way is repeated, or might be behind an escape.
   */
  static String valueAt(List<JsonPath.Step> steps) {
    return "\\A\\s*+(?:" + walk(steps) + ")?+\\s*+\\z";
  }

  private static String walk(List<JsonPath.Step> steps) {
    if (steps.isEmpty()) {
      return "(" + ANY_VALUE + ")";
    }
    String rest = walk(steps.subList(1, steps.size())) + SEPARATOR;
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
          + "*+)?+]|(?!\\[)"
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
        + ")?+}|(?!\\{)"
        + ANY_VALUE
        + ")";
  }
}
