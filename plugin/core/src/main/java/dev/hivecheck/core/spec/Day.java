package dev.hivecheck.core.spec;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A day, and how a variable writes it. */
public record Day(LocalDate date, DateTimeFormatter format) {
  private static final List<DateTimeFormatter> USUAL =
      Stream.of("uuuu-MM-dd", "uuuuMMdd", "uuuu/MM/dd")
          .map(
              pattern ->
                  DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
                      .withResolverStyle(ResolverStyle.STRICT))
          .toList();

  public static Optional<Day> parse(String text) {
    for (DateTimeFormatter format : USUAL) {
      try {
        return Optional.of(new Day(LocalDate.parse(text, format), format));
      } catch (DateTimeException writtenOtherwise) {
        // The next format may fit.
      }
    }
    return Optional.empty();
  }

  String text() {
    return format.format(date.atStartOfDay(ZoneOffset.UTC));
  }
}
