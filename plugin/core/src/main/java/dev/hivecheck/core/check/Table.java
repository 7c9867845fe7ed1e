package dev.hivecheck.core.check;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.yaml.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A table entry fitted to the server that will check it. */
public record Table(Selection target, List<Column> key, Optional<Origin> origin, Method method) {
  public static Table of(
      TableEntry entry,
      List<Check> checks,
      Function<Relation, Selection> selections,
      Method method) {
    Selection target = selections.apply(entry.target());
    return new Table(
        target,
        entry.key().stream().map(name -> keyColumn(target.schema(), name)).toList(),
        entry
            .source()
            .map(
                source ->
                    Origin.of(
                        source,
                        selections.apply(source.relation()),
                        target.schema(),
                        checks,
                        method)),
        method);
  }

  /** The target's rows, and the source's. */
  public Stream<Selection> selections() {
    return Stream.concat(Stream.of(target), origin.map(Origin::selection).stream());
  }

  static Column keyColumn(Schema schema, Text name) {
    Column column = schema.column(name);
    if (!(column.type() instanceof HiveType.Scalar)
        || column.type().toString().startsWith("uniontype")) {
      throw new HivecheckException(
          name.at(),
          "%s is %s; a key is made of columns with single values"
              .formatted(column.name(), column.type()));
    }
    return column;
  }

  public Schema schema() {
    return target.schema();
  }
}
