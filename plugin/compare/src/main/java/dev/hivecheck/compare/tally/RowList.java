package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The differing rows themselves: those whose keys come first, as many as fit. */
public final class RowList {
  public static final int MAX_ROWS = 1_000;

  /** Of their encoded text. Every check of a scan sends its list in the one result row. */
  static final int MAX_CHARACTERS = 2_000_000;

  private static final Comparator<Sample> ORDER = Sample.BY_KEY.thenComparing(Sample::text);

  private final NavigableMap<Sample, Long> times = new TreeMap<>(ORDER);
  private int characters;

  /** From this row on none fits, which spares most rows of a large failure from being encoded. */
  private @Nullable Sample cut;

  /** Adds a row that is there this many times. */
  public void add(Sample row, long count) {
    if (cut != null && ORDER.compare(row, cut) >= 0) {
      return;
    }
    characters += times.containsKey(row) ? 0 : row.text().length();
    times.merge(row, count, Long::sum);
    while (times.size() > MAX_ROWS || characters > MAX_CHARACTERS) {
      cut = times.pollLastEntry().getKey();
      characters -= cut.text().length();
    }
  }

  /** Each row, and how many times it is there. */
  public Map<Sample, Long> rows() {
    return Collections.unmodifiableMap(times);
  }

  public List<List<@Nullable String>> keys() {
    return times.keySet().stream().map(Sample::key).collect(Collectors.toList());
  }

  List<?> encode() {
    return times.entrySet().stream()
        .map(row -> Arrays.asList(row.getKey().encode(), row.getValue()))
        .collect(Collectors.toList());
  }

  void merge(Json encoded) {
    encoded
        .items()
        .forEach(row -> add(Sample.decode(row.item(0)), Long.parseLong(row.item(1).text())));
  }
}
