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
  static Origin of(Source source, Schema schema, List<Check> checks) {
    List<Column> keyColumns =
        source.key().stream()
            .filter(part -> part.path().isEmpty())
            .map(part -> Table.keyColumn(schema, part.text()))
            .toList();
    Optional<String> json = source.json().map(input -> input.sql(schema));
    Selection selection = Selection.of(source.relation(), schema);
    if (source.distinct()) {
      Stream<String> own = Stream.concat(keyColumns.stream().map(Column::sql), json.stream());
      selection =
          selection.distinct(
              Stream.concat(own, checks.stream().flatMap(check -> reads(check, schema))).toList());
    }
    return new Origin(source, selection, keyColumns, json);
  }

  private static Stream<String> reads(Check check, Schema schema) {
    try {
      return check.sourceValues(schema).stream();
    } catch (HivecheckException reportedWhenThatCheckIsPlanned) {
      return Stream.of();
    }
  }

  public Schema schema() {
    return selection.schema();
  }
}
