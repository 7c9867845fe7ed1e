package dev.hivecheck.core.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.sql.Column;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Counts the rows with a fault that plain HiveQL can see, and names two of them: those whose keys
 * sort first and last.
 */
public final class RowCount implements ScanProbe.Measurer {
  private final Difference difference;
  private final int count;
  private final List<Integer> samples;
  private final Set<String> keys = new TreeSet<>();
  private long faulty;

  /** The numbers are columns of the result; each sample is a key as {@link #keyText} gives it. */
  public RowCount(Difference difference, int count, List<Integer> samples) {
    this.difference = difference;
    this.count = count;
    this.samples = samples;
  }

  /** HiveQL for a key, in hexadecimal so that it can be taken apart whatever it holds. */
  public static String keyText(List<Column> key) {
    Stream<String> parts =
        key.stream()
            .map(column -> "coalesce(hex(" + column.type().asText(column.sql()) + "), 'N')");
    return key.isEmpty() ? "''" : "concat(" + parts.collect(joining(", ',', ")) + ", ',')";
  }

  @Override
  public void read(Row row, long rows) {
    faulty += row.sum(count);
    samples.stream()
        .filter(column -> !row.isNull(column))
        .forEach(column -> keys.add(row.text(column)));
    // A streamed result may have a million rows.
    while (keys.size() > samples.size()) {
      keys.remove(keys.stream().skip(1).findFirst().orElseThrow());
    }
  }

  @Override
  public Measurement finish(long rows) {
    Tally tally = new Tally();
    long uncounted = faulty;
    for (String key : faulty == 0 ? Set.<String>of() : keys.isEmpty() ? Set.of("") : keys) {
      List<Cell> cells =
          Pattern.compile("([^,]*),")
              .matcher(key)
              .results()
              .map(part -> part.group(1))
              .map(
                  hex ->
                      Cell.string(
                          hex.equals("N") ? null : new String(HexFormat.of().parseHex(hex), UTF_8)))
              .toList();
      tally.add(Sample.of(cells, List.of(difference)), uncounted);
      uncounted = 0;
    }
    return new Measurement(rows, OptionalLong.empty(), tally, Optional.empty(), 0, List.of());
  }
}
