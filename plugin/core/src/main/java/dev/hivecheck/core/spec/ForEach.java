package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Words;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads {@code hivecheck.forEach.NAME}: values, and ranges of days, months or numbers, with commas
 * between them.
 */
final class ForEach {
  private static final int MAX_VALUES = 1_000;

  private final String setting;

  private ForEach(String name) {
    this.setting = "hivecheck.forEach." + name;
  }

  /** Every combination of the variables' values. With no variable, that is one. */
  static List<Iteration> iterations(Map<String, String> settings) {
    List<Iteration> all = List.of(Iteration.ONCE);
    for (Map.Entry<String, String> setting : new TreeMap<>(settings).entrySet()) {
      ForEach reader = new ForEach(setting.getKey());
      Set<String> values = reader.values(setting.getValue());
      reader.requireWithinLimit((long) all.size() * values.size());
      all =
          all.stream()
              .flatMap(outer -> values.stream().map(value -> outer.with(setting.getKey(), value)))
              .toList();
    }
    return all;
  }

  private Set<String> values(String list) {
    Set<String> values = new LinkedHashSet<>();
    for (String item : list.split(",", -1)) {
      String[] ends = item.strip().split("\\s*\\.\\.\\s*", -1);
      if (item.isBlank() || ends.length > 2) {
        throw mistake(
            "has an empty or broken item; write a list such as a,b or a range such as"
                + " 2026-12-01..2026-12-31");
      }
      values.addAll(ends.length == 1 ? List.of(ends[0]) : range(ends[0], ends[1]));
      requireWithinLimit(values.size());
    }
    return values;
  }

  private List<String> range(String first, String last) {
    Optional<Day> from = Day.parse(first);
    Optional<Day> to = Day.parse(last);
    if (from.isPresent() && to.isPresent() && from.get().format().equals(to.get().format())) {
      return count(
          from.get().date().toEpochDay(),
          to.get().date().toEpochDay(),
          day -> new Day(LocalDate.ofEpochDay(day), from.get().format()).text());
    }
    String both = first + " " + last;
    if (both.matches("([0-9]{4}-(0[1-9]|1[0-2]) ?){2}|((19|20)[0-9]{2}(0[1-9]|1[0-2]) ?){2}")) {
      String form = first.contains("-") ? "%04d-%02d" : "%04d%02d";
      return count(
          month(first),
          month(last),
          month -> String.format(Locale.ROOT, form, month / 12, month % 12 + 1));
    }
    // Eight digits and more are a day or an hour that is misspelt, and must not be counted through
    // as a number.
    if (both.matches("[0-9]{1,7} [0-9]{1,7}")) {
      return count(
          Long.parseLong(first),
          Long.parseLong(last),
          number -> StringUtils.leftPad(Long.toString(number), first.length(), '0'));
    }
    throw mistake(
        "has the range %s; its ends must both be days of the calendar (2026-12-01, 20261201), months (2026-12) or small numbers"
            .formatted(Words.quoted(first + ".." + last)));
  }

  private static long month(String text) {
    return 12 * Long.parseLong(text.substring(0, 4))
        + Long.parseLong(StringUtils.right(text, 2))
        - 1;
  }

  private List<String> count(long first, long last, LongFunction<String> text) {
    if (last < first) {
      throw mistake("has a range that ends before it starts; swap its ends");
    }
    requireWithinLimit(last - first + 1);
    return LongStream.rangeClosed(first, last).mapToObj(text).toList();
  }

  private void requireWithinLimit(long count) {
    if (count > MAX_VALUES) {
      throw mistake(
          "makes "
              + Words.number(count)
              + " values, which is past the limit of 1,000; check them in several runs");
    }
  }

  private HivecheckException mistake(String message) {
    return new HivecheckException(setting + " " + message);
  }
}
