package dev.hivecheck.core.spec;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Text;
import java.util.Collection;

/** What every check has, whatever its kind. */
public record CheckInfo(String id, Location at, Leniency leniency, Subject subject) {
  /** {@code columns} are those that the spec names. */
  static CheckInfo of(
      TableSpec table, String name, Location at, Leniency leniency, Collection<Text> columns) {
    return new CheckInfo(
        table.name() + ":" + name,
        at,
        leniency,
        new Subject(
            table.target().table(),
            columns.stream().map(column -> column.lowerCase().value()).toList()));
  }

  public boolean allows(Kind kind) {
    return leniency.allowed().contains(kind);
  }
}
