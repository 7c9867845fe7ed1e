package dev.hivecheck.core.plan;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.spec.CheckInfo;
import java.util.List;
import java.util.Set;

/** A check that fits its real table. */
public sealed interface PlannedCheck permits ScanCheck, SourceCheck {
  CheckInfo info();

  Table table();

  /** The tables that it reads. */
  List<RowSource> inputs();

  /** The entries that the spec or a type names. They are no data, so evidence may show them. */
  default Set<String> names() {
    return Set.of();
  }

  /** The target's columns that these differences are in. */
  default List<String> differingColumns(Tally found) {
    return List.of();
  }
}
