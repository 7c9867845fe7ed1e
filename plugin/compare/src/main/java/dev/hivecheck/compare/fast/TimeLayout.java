package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Digits;
import dev.hivecheck.compare.cell.TimeBytes;
import dev.hivecheck.compare.convert.TimePatterns;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A time pattern whose every part has a fixed width, as {@code yyyyMMdd} and {@code dd/MM/yyyy
 * HH:mm} have.
 */
@SuppressWarnings("JavaLocalDateTimeGetNano") // The fraction of a second is what is meant.
final class TimeLayout {
  private static final List<String> FIELDS = Arrays.asList("yyyy", "MM", "dd", "HH", "mm", "ss");
  private static final int HOUR = 3;
  private static final int FRACTION = FIELDS.size();

  /** The text, with anything where the digits go. */
  private final StringBuilder template = new StringBuilder();

  /**
   * For each field, and then for the fraction of a second. A field that is left out has no width.
   */
  private final int[] starts = new int[FRACTION + 1];

  private final int[] widths = new int[FRACTION + 1];

  private TimeLayout() {}

  /** Null for any other pattern. */
  static @Nullable TimeLayout of(String pattern) {
    TimeLayout layout = new TimeLayout();
    return TimePatterns.tokens(pattern).stream().allMatch(layout::add) ? layout : null;
  }

  private boolean add(String token) {
    if (token.matches("[-/:.,_ ]|'[A-Za-z]'")) {
      template.append(token.replace("'", ""));
      return true;
    }
    int field = token.matches("S{1,9}") ? FRACTION : FIELDS.indexOf(token);
    if (field < 0 || widths[field] > 0) {
      return false;
    }
    starts[field] = template.length();
    widths[field] = token.length();
    template.append(token.replace(token.charAt(0), '0'));
    return true;
  }

  boolean hasTimeOfDay() {
    return widths[HOUR] > 0;
  }

  void print(LocalDateTime time, Bytes out) {
    int start = out.length();
    for (int i = 0; i < template.length(); i++) {
      out.appendByte(template.charAt(i));
    }
    print(0, time.getYear(), out, start);
    print(1, time.getMonthValue(), out, start);
    print(2, time.getDayOfMonth(), out, start);
    print(HOUR, time.getHour(), out, start);
    print(HOUR + 1, time.getMinute(), out, start);
    print(HOUR + 2, time.getSecond(), out, start);
    print(FRACTION, time.getNano() / nanosPerUnit(), out, start);
    out.truncate(start + template.length());
  }

  private void print(int field, int value, Bytes out, int start) {
    Digits.appendPadded(out.truncate(start + starts[field]), value, widths[field]);
  }

  /** Null for text that does not fit, letter for letter. */
  @Nullable LocalDateTime parse(Bytes in, int start, int length) {
    byte[] bytes = in.array();
    if (length != template.length()) {
      return null;
    }
    for (int i = 0; i < length; i++) {
      if (template.charAt(i) != '0' && template.charAt(i) != bytes[start + i]) {
        return null;
      }
    }
    LocalDate day =
        TimeBytes.day(read(0, bytes, start), read(1, bytes, start), read(2, bytes, start));
    LocalTime time =
        TimeBytes.time(
            read(HOUR, bytes, start),
            read(HOUR + 1, bytes, start),
            read(HOUR + 2, bytes, start),
            read(FRACTION, bytes, start) * nanosPerUnit());
    return day == null || time == null ? null : day.atTime(time);
  }

  private int read(int field, byte[] bytes, int start) {
    return Digits.read(bytes, start + starts[field], widths[field]);
  }

  private int nanosPerUnit() {
    return (int) Digits.powerOfTen(TimeBytes.NANO_PLACES - widths[FRACTION]);
  }
}
