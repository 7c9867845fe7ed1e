package dev.hivecheck.core.spec;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.spec.yaml.Fields;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What {@code fuzz} adds to a plain document. Specs and reports know each by its name. */
public enum Trap {
  PLAIN("a document with no trap"),

  COMMA("a string with a comma"),
  COLON("a string with a colon"),
  QUOTE("a string with a double quote"),
  BACKSLASH("a string with a backslash"),
  BRACE("a string with a brace"),
  BRACKET("a string with a square bracket"),
  BRACE_COMMA_BRACE("a string with \"},{\""),
  PIPE("a string with a vertical bar"),
  PUNCTUATION("a string with the rest of ASCII's punctuation"),
  LINE_BREAK("a string with a line break"),
  TAB("a string with a tab"),
  CONTROL_CHARACTER("a string with one of Hive's delimiters, such as \\u0001"),
  CHINESE("a string in Chinese"),
  EMOJI("a string with an emoji"),
  CAPITALS("a string with capital letters"),
  INNER_SPACE("a string with spaces inside"),
  OUTER_SPACES("a string with spaces at its ends"),
  EMPTY_STRING("the empty string"),
  NULL_TEXT("the string \"null\""),
  BACKSLASH_N("the string \\N"),
  LEADING_ZEROS("the string \"007\""),
  LONG_STRING("a long string"),

  LARGEST_NUMBER("the largest number that the column holds"),
  SMALLEST_NUMBER("the smallest number that the column holds"),
  ZERO("zero"),
  NEGATIVE("a negative number"),
  FRACTION("a number with a fraction"),
  MANY_DIGITS("a number with many digits"),
  EXPONENT("a number with an exponent"),

  NOON("a time at noon, or an hour later"),
  MIDNIGHT("a time at midnight"),
  YEAR_END("a time at the turn of a year"),
  CLOCK_CHANGE("a time at a change of clocks"),
  FRACTION_OF_SECOND("a time with a fraction of a second"),

  LISTED_VALUE("a value that the spec lists, or false"),
  UNLISTED_VALUE("a value that the spec does not list"),
  NULL("null"),
  MISSING_KEY("a key that is left out"),

  EMPTY_OBJECT("an object with no key"),
  EMPTY_ARRAY("an array with no element"),
  SINGLE_ELEMENT("an array with one element"),
  MANY_ELEMENTS("an array with many elements"),
  REPEATED_ELEMENT("an array with one element twice"),

  NEW_KEY("a map with one more key"),
  DOTTED_KEY("a map's key with a dot"),
  COLON_KEY("a map's key with a colon"),
  CAPITAL_KEY("a map's key with capital letters"),
  EMPTY_KEY("a map with the empty key"),

  SPACING("spaces between the parts of a document"),
  KEY_ORDER("keys in the opposite order"),
  UNICODE_ESCAPE("a string with \\u escapes"),
  ESCAPED_SLASH("a string with \\/ for a slash"),

  REPEATED_ROW("the same document twice"),
  VERSIONS("several versions of one key"),
  TENTH_VERSION("versions 9 and 10 of one key");

  static final String KEY = "skipTraps";

  private final String description;

  Trap(String description) {
    this.description = description;
  }

  /** Those that a file or a table turns off. Without the plain document nothing could be told. */
  static Set<Trap> skippedBy(Fields fields) {
    List<Trap> choices = List.copyOf(EnumSet.complementOf(EnumSet.of(PLAIN)));
    return fields.items(KEY).stream()
        .flatMap(item -> item.oneOf(choices).stream())
        .collect(toSet());
  }

  public String description() {
    return description;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
