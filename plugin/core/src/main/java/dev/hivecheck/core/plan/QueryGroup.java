package dev.hivecheck.core.plan;

import java.util.List;
import java.util.stream.Stream;

/** Checks of one table that share their queries. */
public sealed interface QueryGroup {
  List<PlannedCheck> checks();

  /** One read of the target. */
  record OneTable(List<ScanCheck> scanned) implements QueryGroup {
    @Override
    public List<PlannedCheck> checks() {
      return List.copyOf(scanned);
    }
  }

  /**
   * One read of each table, and a join if their checksums differ. The {@code scanned} checks share
   * the target's read.
   */
  record TwoTables(List<SourceCheck> reconciled, List<ScanCheck> scanned) implements QueryGroup {
    @Override
    public List<PlannedCheck> checks() {
      return Stream.<PlannedCheck>concat(reconciled.stream(), scanned.stream()).toList();
    }
  }
}
