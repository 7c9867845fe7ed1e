package dev.hivecheck.core.plan;

import dev.hivecheck.core.spec.CheckInfo;
import java.util.List;

/** A check that needs one read of the target, and no source. */
public sealed interface ScanCheck extends PlannedCheck
    permits PairCheck, ScanCheck.Rule, ScanCheck.Unique {
  /** A condition that every row must meet. */
  record Rule(CheckInfo info, Table table, String expect) implements ScanCheck {
    /** SQL that is true where the rule is FALSE or NULL. NOT would let NULL pass. */
    public String isBroken() {
      return "if(" + expect + ", false, true)";
    }
  }

  /** No two rows may share a key. */
  record Unique(CheckInfo info, Table table) implements ScanCheck {}

  @Override
  default List<RowSource> inputs() {
    return List.of(table().target());
  }
}
