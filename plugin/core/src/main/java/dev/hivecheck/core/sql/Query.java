package dev.hivecheck.core.sql;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;

/**
 * A finished {@link Select}.
 *
 * @param columns the place of each output, by its name
 * @param rows the number of table rows that a result row stands for
 * @param size for a result of many rows, how many there are; each of them says so. Without it,
 *     there is exactly one.
 * @param countRows another query, which tells an empty table from a result that was lost
 */
public record Query(
    String sql,
    Map<String, Integer> columns,
    Output<Long> rows,
    Optional<Output<Long>> size,
    String countRows) {
  /** One row of the result, whose values are asked for by their outputs. */
  public record Result(Query query, Row row) {
    public <T> T get(Output<T> output) {
      return output.type().read(row, requireNonNull(query.columns().get(output.name())));
    }
  }
}
