package dev.hivecheck.core.method;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.result.Measurement;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Turns the comparator's totals into a measurement. */
public final class Measurements {
  private Measurements() {}

  /** {@code clientRows} is the number of suspects that were fetched. */
  public static Measurement of(Comparison comparison, Totals totals, long clientRows) {
    List<List<JsonPath>> paths = comparison.expected().pathsByValue();
    List<ColumnRule> columns = comparison.expected().columns();
    List<String> gaps =
        IntStream.range(0, paths.size())
            .filter(
                i ->
                    paths.get(i).stream().noneMatch(path -> path.steps().isEmpty())
                        && !totals.tally().found(i))
            .filter(i -> columns.isEmpty() || !columns.get(i).allowed().contains(Kind.EMPTY))
            .mapToObj(
                i ->
                    paths.get(i).stream()
                        .map(JsonPath::toString)
                        .collect(joining(" or ", "no row has a value at ", "")))
            .distinct()
            .toList();
    String source = comparison.expected() instanceof Expected.FromJson ? "JSON" : "source";
    return new Measurement(
        totals.rows(),
        comparison.columns().isEmpty() ? OptionalLong.empty() : OptionalLong.of(totals.entries()),
        totals.tally(),
        Optional.of(
            new Measurement.Checksums(
                source, totals.source(), targetName(comparison), totals.target())),
        clientRows,
        gaps);
  }

  private static String targetName(Comparison comparison) {
    if (comparison.expected() instanceof Expected.JsonObject object) {
      return object.isInStruct() ? "struct" : "map";
    }
    return comparison.columns().isEmpty() ? "table" : "columns";
  }
}
