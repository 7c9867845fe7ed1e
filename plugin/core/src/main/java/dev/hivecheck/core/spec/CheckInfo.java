package dev.hivecheck.core.spec;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Text;
import java.util.Collection;

/**
 * What every check has, whatever its kind.
 *
 * @param name its id, without the values of {@code forEach}
 */
public record CheckInfo(
    String name, Iteration iteration, Location at, Leniency leniency, Subject subject) {
  /** {@code columns} are those that the spec names. */
  static CheckInfo of(
      TableSpec table, String name, Location at, Leniency leniency, Collection<Text> columns) {
    return new CheckInfo(
        table.name() + ":" + name,
        table.iteration(),
        at,
        leniency,
        new Subject(
            table.target().table(),
            columns.stream().map(column -> column.lowerCase().value()).toList()));
  }

  public String id() {
    return name + iteration.suffix();
  }

  public boolean allows(Kind kind) {
    return leniency.allowed().contains(kind);
  }
}
