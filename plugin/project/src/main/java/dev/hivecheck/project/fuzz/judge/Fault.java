package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.Evidence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a job did wrong with one document: it made wrong rows of it, or threw.
 *
 * @param columns those that the differences name
 * @param at the statement that threw, if it is known
 * @param warnOnly whether all the checks that it fails have {@code severity: warn}
 */
public record Fault(
    List<Evidence> evidence,
    List<String> columns,
    Optional<String> error,
    Optional<Location> at,
    boolean warnOnly) {
  public static Fault of(String error, Optional<Location> at) {
    return new Fault(List.of(), List.of(), Optional.of(error), at, false);
  }

  /** The same fault, which no document shows by itself. */
  public Fault amongOthers(int documents) {
    String note =
        "only with " + Words.count(documents, "document") + " at once, and with none of them alone";
    return new Fault(
        evidence,
        columns,
        Optional.of(note + error.map(own -> ": " + own).orElse("")),
        at,
        warnOnly);
  }

  /**
   * With the columns that have the trap first. Others may only have been shifted by those, and are
   * not named.
   */
  Fault focusedOn(List<String> trapped) {
    List<String> own = columns.stream().filter(trapped::contains).toList();
    Comparator<Evidence> ownFirst =
        Comparator.comparing(group -> group.entry().filter(own::contains).isEmpty());
    return own.isEmpty()
        ? this
        : new Fault(evidence.stream().sorted(ownFirst).toList(), own, error, at, warnOnly);
  }

  /** Whether all that is wrong is that rows are not there. */
  public boolean onlyLacksRows() {
    return !evidence.isEmpty()
        && evidence.stream().allMatch(group -> group.kind() == Kind.MISSING_ROW);
  }
}
