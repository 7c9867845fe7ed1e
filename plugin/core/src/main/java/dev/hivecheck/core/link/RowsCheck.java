package dev.hivecheck.core.link;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.spec.TableEntry;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The check of an entry that names a source and compares no value with it: each row must still be
 * there.
 */
public record RowsCheck(Heading heading) implements Check {
  public static RowsCheck of(TableEntry entry, Location source) {
    return new RowsCheck(Heading.of(entry, "rows", source, entry.leniency()));
  }

  @Override
  public Probe plan(Table table) {
    PairRule rule = new PairRule(0, JsonPath.ROOT, Set.of(), heading.leniency().allowed());
    return LinkProbe.of(
        table,
        new Comparison(rule, List.of(), "source", List.of()),
        List.of(),
        Optional.empty(),
        heading);
  }
}
