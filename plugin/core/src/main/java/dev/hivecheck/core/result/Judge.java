package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.SharedKey;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Tolerance;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Turns a measurement into a verdict.
 *
 * @param columns names the target's columns that some differences are in
 */
public record Judge(String method, Disclosure disclosure, Function<Tally, List<String>> columns) {
  /** Of each kind. */
  public static final int MAX_ENTRIES = 200;

  private static final int MAX_WITH_EXAMPLES = 20;

  public CheckResult judge(CheckInfo info, Measurement measured, Duration time) {
    if (measured.doubt().isPresent()) {
      return CheckResult.error(
          info, Optional.of(method), time, "No verdict: " + measured.doubt().get());
    }
    if (!measured.complete()) {
      return judgePart(info, measured, time);
    }
    Leniency leniency = info.leniency();
    long differing = measured.tally().differingRows();
    boolean tolerated = leniency.tolerance().covers(differing, measured.rows());
    List<String> gaps =
        new ArrayList<>(leniency.allowsEmptyTable() ? List.of() : measured.tableGaps());
    gaps.addAll(info.allows(Kind.EMPTY) ? List.of() : gaps(measured, tolerated));
    Status status;
    if (differing == 0 && gaps.isEmpty()) {
      status = Status.PASSED;
    } else {
      // A tolerance counts rows, so it never excuses having compared none.
      status = leniency.warnOnly() || (tolerated && gaps.isEmpty()) ? Status.WARNED : Status.FAILED;
    }
    return new CheckResult(
        info,
        status,
        Optional.of(method),
        time,
        Optional.empty(),
        Optional.of(findings(measured, gaps)));
  }

  /**
   * A share of all rows cannot be told from part of them, so only a count can be known to be
   * passed.
   */
  private CheckResult judgePart(CheckInfo info, Measurement measured, Duration time) {
    Tolerance tolerance = info.leniency().tolerance();
    long differing = measured.tally().differingRows();
    String advice =
        "the sql method stopped at hivecheck.maxSuspects, with "
            + Words.count(measured.clientRows(), "row")
            + " fetched; raise that, or use the udf method (see the goal hivecheck:functions)";
    if (tolerance.covers(differing, Long.MAX_VALUE)) {
      return CheckResult.error(info, Optional.of(method), time, "No verdict: " + advice);
    }
    Status status = info.leniency().warnOnly() ? Status.WARNED : Status.FAILED;
    String message =
        "at least "
            + Words.count(differing, "row")
            + (differing == 1 ? " differs; " : " differ; ")
            + advice;
    return new CheckResult(
        info,
        status,
        Optional.of(method),
        time,
        Optional.of(message),
        Optional.of(findings(measured, List.of())));
  }

  /** Where rows fail for their own reasons, that they had no entries would add nothing. */
  private static List<String> gaps(Measurement measured, boolean tolerated) {
    boolean noEntry = measured.entries().equals(OptionalLong.of(0)) && tolerated;
    return measured.gaps().isEmpty() && measured.tableGaps().isEmpty() && noEntry
        ? List.of(
            "no entry was compared: every row is empty on both sides, or all its keys are ignored")
        : measured.gaps();
  }

  private Findings findings(Measurement measured, List<String> gaps) {
    Tally tally = measured.tally();
    Map<Kind, Long> differences = new TreeMap<>(tally.rowsByKind());
    List<Evidence> evidence = new ArrayList<>();
    Optional<SharedKey> shared = tally.sharedKey().filter(unused -> tally.differingRows() > 0);
    // Rows that were paired by chance would blame innocent columns.
    Tally blamed = shared.filter(SharedKey::isPastLimit).isPresent() ? new Tally() : tally;
    for (Kind kind : differences.keySet()) {
      List<Tally.Group> groups = blamed.groups(kind);
      for (int i = 0; i < Math.min(groups.size(), MAX_ENTRIES); i++) {
        Evidence group = Evidence.of(groups.get(i), disclosure);
        evidence.add(i < MAX_WITH_EXAMPLES ? group : group.withoutExamples());
      }
    }
    if (!gaps.isEmpty()) {
      differences.put(Kind.EMPTY, (long) gaps.size());
      gaps.stream().limit(MAX_WITH_EXAMPLES).forEach(gap -> evidence.add(Evidence.ofGap(gap)));
    }
    return new Findings(
        measured.rows(),
        measured.entries(),
        measured.leftOut(),
        tally.differingRows(),
        measured.clientRows(),
        measured.checksums(),
        differences,
        columns.apply(blamed),
        evidence,
        disclosure.showValues() ? DifferingRow.of(blamed.listed(), disclosure) : List.of(),
        shared.map(this::note));
  }

  private String note(SharedKey shared) {
    return "the key is far from unique: at least %s share %s, %s; add to \"key\" what tells them apart"
        .formatted(
            Words.count(shared.rows(), "row"),
            Evidence.text(disclosure.key(shared.key())),
            shared.isPastLimit()
                ? "and too many of them differ to say where"
                : "and each was compared with the one most like it");
  }
}
