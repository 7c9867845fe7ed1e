package dev.hivecheck.core.check;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A source fitted to its real table.
 *
 * @param keyColumns those parts of the key that are columns, in order
 * @param json HiveQL that gives the source's own JSON
 */
public record Origin(
    Source source, Selection selection, List<Column> keyColumns, Optional<String> json) {
  static Origin of(
      Source source, Selection rows, Schema target, List<Check> checks, Method method) {
    Schema schema = rows.schema();
    List<Column> keyColumns =
        source.key().stream()
            .filter(part -> part.path().isEmpty())
            .map(part -> Table.keyColumn(schema, part.text()))
            .toList();
    Optional<String> json = source.json().map(input -> input.sql(schema));
    if (!source.distinct()) {
      return new Origin(source, rows, keyColumns, json);
    }
    List<String> read =
        Stream.of(
                keyColumns.stream().map(Column::sql),
                json.stream(),
                checks.stream().flatMap(check -> reads(check, schema, target)))
            .flatMap(values -> values)
            .toList();
    if (read.isEmpty()) {
      throw new HivecheckException(
          source.relation().at(),
          "\"distinct\" has nothing to tell rows apart by; add a \"key\", or columns under"
              + " \"same\"");
    }
    return new Origin(source, rows.distinct(read, method), keyColumns, json);
  }

  private static Stream<String> reads(Check check, Schema schema, Schema target) {
    try {
      return check.sourceValues(schema, target).stream();
    } catch (HivecheckException reportedWhenThatCheckIsPlanned) {
      return Stream.of();
    }
  }

  public Schema schema() {
    return selection.schema();
  }
}
