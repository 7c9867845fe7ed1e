package dev.hivecheck.compare.cell;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** What {@link Times} does, on bytes, for the years 1 to 9999. */
@SuppressWarnings("JavaLocalDateTimeGetNano") // The fraction of a second is what is meant.
public final class TimeBytes {
  /** The lengths of {@code 2026-12-01} and {@code 2026-12-01 08:00:00}. */
  public static final int DAY = 10;

  private static final int SECOND = 19;

  public static final int NANO_PLACES = 9;

  private TimeBytes() {}

  public static boolean hasUsualYear(LocalDateTime time) {
    return time.getYear() >= 1 && time.getYear() <= 9999;
  }

  /** Appends what {@link Times#text} gives. */
  public static void append(Bytes out, LocalDateTime time) {
    if (!hasUsualYear(time)) {
      out.append(Times.text(time));
      return;
    }
    append(out, time.toLocalDate());
    appendPair(out, ' ', time.getHour());
    appendPair(out, ':', time.getMinute());
    appendPair(out, ':', time.getSecond());
    if (time.getNano() > 0) {
      out.appendByte('.');
      Digits.appendPadded(out, time.getNano(), NANO_PLACES);
      while (out.array()[out.length() - 1] == '0') {
        out.truncate(out.length() - 1);
      }
    }
  }

  /** Appends what {@link LocalDate#toString} gives. */
  public static void append(Bytes out, LocalDate day) {
    if (day.getYear() < 1 || day.getYear() > 9999) {
      out.append(day.toString());
      return;
    }
    Digits.appendPadded(out, day.getYear(), 4);
    appendPair(out, '-', day.getMonthValue());
    appendPair(out, '-', day.getDayOfMonth());
  }

  private static void appendPair(Bytes out, char before, int value) {
    out.appendWord(before | ('0' + value / 10) << 8 | (long) ('0' + value % 10) << 16, 3);
  }

  /**
   * What {@link Times#parse} gives, for a day, or for a time with its seconds. Null for any other
   * text, which may still be a time.
   */
  public static @Nullable LocalDateTime parse(Bytes in, int start, int length) {
    byte[] bytes = in.array();
    if (length != DAY && length < SECOND) {
      return null;
    }
    LocalDate day =
        day(Digits.read(bytes, start, 4), pair(bytes, '-', start + 4), pair(bytes, '-', start + 7));
    if (day == null || length == DAY) {
      return day == null ? null : day.atStartOfDay();
    }
    int end = start + length;
    int at = start + SECOND;
    int nano = 0;
    if (at < end && bytes[at] == '.') {
      int first = ++at;
      while (at < end && at - first < NANO_PLACES && bytes[at] >= '0' && bytes[at] <= '9') {
        nano = 10 * nano + bytes[at++] - '0';
      }
      nano = at == first ? -1 : nano * (int) Digits.powerOfTen(NANO_PLACES - (at - first));
    }
    LocalTime time =
        time(
            pair(bytes, bytes[start + DAY] == 'T' ? 'T' : ' ', start + DAY),
            pair(bytes, ':', start + DAY + 3),
            pair(bytes, ':', start + DAY + 6),
            nano);
    return time == null ? null : inUtc(day.atTime(time), bytes, at, end - at);
  }

  /** Applies the offset that follows a time: none, {@code Z}, {@code +08:00} or {@code +0800}. */
  private static @Nullable LocalDateTime inUtc(
      LocalDateTime time, byte[] bytes, int at, int length) {
    if (length == 0 || (length == 1 && bytes[at] == 'Z')) {
      return time;
    }
    boolean west = bytes[at] == '-';
    int hours = pair(bytes, west ? '-' : '+', at);
    int minutes =
        length == 6 ? pair(bytes, ':', at + 3) : length == 5 ? Digits.read(bytes, at + 3, 2) : -1;
    if (hours < 0 || hours >= 18 || minutes < 0 || minutes >= 60) {
      return null;
    }
    return time.plusMinutes((west ? 1 : -1) * (60L * hours + minutes));
  }

  private static int pair(byte[] bytes, char before, int at) {
    return bytes[at] == before ? Digits.read(bytes, at + 1, 2) : -1;
  }

  /** Null if the calendar has no such day. */
  public static @Nullable LocalDate day(int year, int month, int day) {
    boolean valid =
        year >= 1
            && month >= 1
            && month <= 12
            && day >= 1
            && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
    return valid ? LocalDate.of(year, month, day) : null;
  }

  /** Null if a clock has no such time. */
  public static @Nullable LocalTime time(int hour, int minute, int second, int nano) {
    boolean valid = (hour | minute | second | nano) >= 0 && hour < 24 && minute < 60 && second < 60;
    return valid ? LocalTime.of(hour, minute, second, nano) : null;
  }
}
