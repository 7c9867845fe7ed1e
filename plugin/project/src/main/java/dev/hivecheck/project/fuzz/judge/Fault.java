package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.result.Evidence;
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
  public static Fault thrown(String error, Optional<Location> at) {
    return new Fault(List.of(), List.of(), Optional.of(error), at, false);
  }

  /** Whether all that is wrong is that rows are not there. */
  public boolean onlyLacksRows() {
    return !evidence.isEmpty()
        && evidence.stream().allMatch(group -> group.kind() == Kind.MISSING_ROW);
  }
}
