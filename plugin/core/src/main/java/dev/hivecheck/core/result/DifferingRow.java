package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.RowList;
import dev.hivecheck.compare.tally.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One row that differs, fit to be shown.
 *
 * @param times how many rows have just this key and these differences
 */
public record DifferingRow(Map<String, @Nullable String> key, long times, List<Fault> faults) {
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  /** One way in which it differs. */
  public record Fault(Kind kind, Optional<String> entry, Evidence.Example values) {}

  /** In the order of their keys, with 9 before 10. */
  static List<DifferingRow> of(RowList listed, Disclosure disclosure) {
    Map<String, List<DifferingRow>> sorted = new TreeMap<>();
    listed
        .rows()
        .forEach(
            (row, times) ->
                sorted
                    .computeIfAbsent(order(row), key -> new ArrayList<>())
                    .add(of(row, times, disclosure)));
    return sorted.values().stream().flatMap(List::stream).toList();
  }

  private static String order(Sample row) {
    return DIGITS
        .matcher(row.key().toString())
        .replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0'));
  }

  private static DifferingRow of(Sample row, long times, Disclosure disclosure) {
    Map<String, @Nullable String> key = disclosure.key(row.key());
    return new DifferingRow(
        key,
        times,
        row.differences().stream()
            .map(
                each ->
                    new Fault(
                        each.kind(),
                        disclosure.entry(each),
                        Evidence.Example.of(key, each, disclosure.showValues())))
            .toList());
  }

  /** About the bytes that it takes in memory. */
  long size() {
    return Evidence.text(key).length()
        + faults.stream()
            .map(Fault::values)
            .flatMap(values -> Stream.of(values.original(), values.expected(), values.actual()))
            .mapToLong(value -> 200 + value.map(shown -> 2L * shown.display().length()).orElse(0L))
            .sum();
  }
}
