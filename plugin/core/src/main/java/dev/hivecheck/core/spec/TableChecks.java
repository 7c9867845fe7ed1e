package dev.hivecheck.core.spec;

import java.util.List;
import java.util.function.Predicate;

/**
 * One item of {@code tables}, with its checks.
 *
 * @param checks those that are to run
 * @param declared all that the spec lists. They decide which rows meet, whether they run or not.
 * @param marked the same without the hidden variables' values, for SQL that people will see
 */
public record TableChecks(List<Check> checks, Declared declared, Declared marked) {
  /** A table and all the checks that the spec lists for it. */
  public record Declared(TableSpec table, List<Check> checks) {}

  public TableSpec table() {
    return declared.table();
  }

  TableChecks only(Predicate<Check> wanted) {
    return new TableChecks(checks.stream().filter(wanted).toList(), declared, marked);
  }

  /** Whether this check is to run. */
  public boolean wants(CheckInfo info) {
    return checks.stream().anyMatch(check -> check.info().equals(info));
  }
}
