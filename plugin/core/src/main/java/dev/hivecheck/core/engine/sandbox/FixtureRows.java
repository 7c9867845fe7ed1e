package dev.hivecheck.core.engine.sandbox;

import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A fixture, fitted to its table.
 *
 * @param name the file, as messages name it
 * @param partition the values that the spec gives to partition columns
 * @param columns the table's other columns, which the lines fill
 */
public record FixtureRows(
    String name,
    Schema table,
    Map<Column, String> partition,
    List<Column> columns,
    Feed<Line> lines) {
  /** A row's values in the order of the columns: lists, maps, nulls, and each scalar as text. */
  public record Line(int number, List<@Nullable Object> values) {}
}
