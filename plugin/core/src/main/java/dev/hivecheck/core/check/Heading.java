package dev.hivecheck.core.check;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.yaml.Text;
import java.util.Collection;
import java.util.List;

/** What every check has, whatever its kind. */
public record Heading(String id, Location at, Leniency leniency, Subject subject) {
  public static Heading of(TableEntry entry, String name, Location at, Leniency leniency) {
    return new Heading(
        entry.name() + ":" + name, at, leniency, new Subject(entry.target().table(), List.of()));
  }

  public Heading on(Collection<Text> columns) {
    return new Heading(
        id,
        at,
        leniency,
        new Subject(
            subject.table(), columns.stream().map(column -> column.lowerCase().value()).toList()));
  }

  public boolean allows(Kind kind) {
    return leniency.allowed().contains(kind);
  }
}
