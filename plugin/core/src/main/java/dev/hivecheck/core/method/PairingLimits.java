package dev.hivecheck.core.method;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.SharedKey;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Tolerance;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where rows could not be paired, tells whether a verdict would have turned on that. */
final class PairingLimits {
  /** What a row can differ in and still meet its partner, or has no partner by. */
  private static final Set<Kind> NEED_NO_KEY =
      Set.of(
          Kind.DROPPED_NULL,
          Kind.ROUNDED,
          Kind.MISSING_ROW,
          Kind.EXTRA_ROW,
          Kind.DUPLICATE_ROW,
          Kind.BROKEN_RULE,
          Kind.EMPTY);

  private PairingLimits() {}

  /** Why a table's checks have no verdict, if they have none. */
  static Optional<String> doubt(List<SourceCheck> checks, List<Measurement> measured) {
    if (checks.get(0).table().key().isEmpty()) {
      boolean unpaired =
          measured.stream()
              .map(found -> found.tally().rowsByKind())
              .anyMatch(
                  kinds ->
                      kinds.containsKey(Kind.MISSING_ROW) || kinds.containsKey(Kind.EXTRA_ROW));
      return checks.stream()
          .flatMap(PairingLimits::allowedWithAKey)
          .findFirst()
          .filter(unused -> unpaired)
          .map(
              kind ->
                  "some rows have no equal, and with no key to pair them by, it cannot be told"
                      + " whether they differ only by the allowed "
                      + kind
                      + "; add \"key\"");
    }
    Leniency leniency = checks.get(0).info().leniency();
    boolean surelyFails =
        checks.size() == 1
            && allowed(checks.get(0)).findAny().isEmpty()
            && leniency.tolerance().equals(Tolerance.NONE);
    return measured
        .get(0)
        .tally()
        .sharedKey()
        .filter(shared -> shared.isPastLimit() && !surelyFails)
        .map(
            shared ->
                "the key is far from unique: over %s unequal rows share one value of it, which is past the limit for pairing them; add to \"key\" what tells them apart"
                    .formatted(Words.number(SharedKey.MAX_UNEQUAL_ROWS)));
  }

  /** By the check, or by any of its columns. */
  private static Stream<Kind> allowed(SourceCheck check) {
    return Stream.concat(
        check.info().leniency().allowed().stream(),
        check.comparison().expected().columns().stream()
            .flatMap(column -> column.allowed().stream()));
  }

  private static Stream<Kind> allowedWithAKey(SourceCheck check) {
    // For columns, a missing key is one that "complete" found, which leaves the values as they are.
    return allowed(check)
        .filter(
            kind ->
                !NEED_NO_KEY.contains(kind)
                    && !(kind == Kind.MISSING_KEY
                        && !check.comparison().expected().columnNames().isEmpty()));
  }
}
