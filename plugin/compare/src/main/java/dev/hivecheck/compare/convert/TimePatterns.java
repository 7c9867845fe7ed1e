package dev.hivecheck.compare.convert;

import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a spec's {@code java.time} patterns. The usual slips are refused: copied from a job into
 * its spec, one would pass the very fault that the spec is there to catch.
 */
public final class TimePatterns {
  private static final Pattern TOKEN =
      Pattern.compile("'(?:[^']|'')*+'|([A-Za-z])\\1*|.", Pattern.DOTALL);
  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.parse("2026-12-25T13:45:56.123456789Z[UTC]");

  private TimePatterns() {}

  /** Cuts a pattern into runs of one letter, quoted text, and other characters. */
  public static List<String> tokens(String pattern) {
    List<String> tokens = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(pattern); token.find(); ) {
      tokens.add(token.group());
    }
    return tokens;
  }

  /** Throws {@link IllegalArgumentException}, with the fix in its message, for a bad pattern. */
  public static DateTimeFormatter printer(String pattern) {
    DateTimeFormatter printer;
    try {
      printer = DateTimeFormatter.ofPattern(pattern, Locale.US);
      printer.formatTo(SAMPLE, new StringBuilder());
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new IllegalArgumentException(
          "this is no java.time pattern ("
              + e.getMessage()
              + "); write one such as yyyy-MM-dd HH:mm:ss, with plain letters in single quotes",
          e);
    }
    refuseSlips(letters(pattern));
    return printer;
  }

  /** The same for text that is to be read, which must name a day. */
  static DateTimeFormatter parser(String pattern) {
    String sample = printer(pattern).format(SAMPLE);
    // Java 8 cannot read a fraction that follows the seconds with no dot.
    boolean bareMillis = pattern.endsWith("ssSSS");
    DateTimeFormatterBuilder builder =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(bareMillis ? pattern.substring(0, pattern.length() - 3) : pattern);
    DateTimeFormatter parser =
        (bareMillis ? builder.appendValue(ChronoField.MILLI_OF_SECOND, 3) : builder)
            .parseDefaulting(ChronoField.ERA, 1)
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);
    try {
      TemporalAccessor parsed = parser.parse(sample);
      boolean hasTime = parsed.query(TemporalQueries.localTime()) != null;
      if (LocalDate.from(parsed).equals(SAMPLE.toLocalDate())
          && hasTime == letters(pattern).matches(".*[HhKkmsSAnNa].*")) {
        return parser;
      }
    } catch (DateTimeException e) {
      throw cannotRead(e);
    }
    throw cannotRead(null);
  }

  private static IllegalArgumentException cannotRead(@Nullable DateTimeException cause) {
    return new IllegalArgumentException(
        "a time cannot be read by this pattern; it needs the year, month and day, and a time of day"
            + " from the hour on",
        cause);
  }

  private static String letters(String pattern) {
    return tokens(pattern).stream().filter(token -> token.matches("[A-Za-z]+")).collect(joining());
  }

  private static void refuseSlips(String letters) {
    refuseIf(letters.isEmpty(), "the pattern has no letter; write one such as yyyyMMdd");
    refuseIf(
        letters.matches("[^w]*Y[^w]*"),
        "Y is the year of the week, which is wrong around New Year; write yyyy");
    refuseIf(
        letters.matches("[^a]*[hK][^a]*"),
        "h and K count to 12, so without a for AM and PM they lose the afternoon; write HH");
    refuseIf(letters.contains("D") && letters.contains("M"), "D is the day of the year; write dd");
    refuseIf(
        letters.matches("[^MHhKk]*m[^MHhKk]*") && letters.matches(".*[yud].*"),
        "m is the minute; write MM for the month");
    refuseIf(
        letters.matches(".*HM+[sS].*") && !letters.contains("m"),
        "M is the month; write mm for the minute");
  }

  private static void refuseIf(boolean slip, String fix) {
    if (slip) {
      throw new IllegalArgumentException(fix);
    }
  }
}
