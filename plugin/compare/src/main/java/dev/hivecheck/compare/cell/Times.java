package dev.hivecheck.compare.cell;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps, in ISO text or Hive's. */
public final class Times {
  private static final DateTimeFormatter HIVE =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendLiteral(' ')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .toFormatter(Locale.ROOT);

  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[T"
              + " ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)(Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");

  private Times() {}

  /** The text of a {@link CellType#TIMESTAMP}: {@code 2026-12-01 08:00:00.25}. */
  public static String text(LocalDateTime time) {
    return HIVE.format(time);
  }

  /**
   * A date is its midnight, and a time with an offset is that instant in UTC. Null for other text.
   */
  public static @Nullable LocalDateTime parse(String text) {
    Matcher parts = TIME.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    try {
      LocalTime time =
          parts.group(2) == null ? LocalTime.MIDNIGHT : LocalTime.parse(parts.group(2));
      ZoneOffset offset = parts.group(3) == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group(3));
      return LocalDate.parse(parts.group(1)).atTime(time).minusSeconds(offset.getTotalSeconds());
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** Respells a timestamp as any version of Hive prints it. */
  public static String normalise(String printed) {
    LocalDateTime time = parse(printed);
    return time == null ? printed : text(time);
  }
}
