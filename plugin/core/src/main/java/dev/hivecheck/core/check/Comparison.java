package dev.hivecheck.core.check;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The target's side of a check that compares values, in one table or across two.
 *
 * @param sourceName what a person would call the other side
 * @param paths those that some row must have, as the rule numbers them
 */
public record Comparison(
    PairRule rule, List<Column> columns, String sourceName, List<JsonPath> paths) {
  public List<HiveType> types() {
    return columns.stream().map(Column::type).toList();
  }

  public Measurement measure(Totals totals, long clientRows) {
    String targetName =
        !rule.columns().isEmpty() ? "columns" : rule.isForStruct() ? "struct" : "map";
    List<String> gaps =
        IntStream.range(0, paths.size())
            .filter(i -> !paths.get(i).steps().isEmpty() && !totals.tally().found(i))
            .mapToObj(i -> "no row has a value at " + paths.get(i))
            .distinct()
            .toList();
    return new Measurement(
        totals.rows(),
        OptionalLong.of(totals.entries()),
        totals.tally(),
        Optional.of(
            new Measurement.Checksums(sourceName, totals.source(), targetName, totals.target())),
        clientRows,
        gaps);
  }
}
