package dev.hivecheck.core.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The console of a backfill: one line for each day that has not passed, once its last check is
 * done, and then a total.
 */
public final class IterationLines {
  private final Map<Iteration, Long> checksOf;
  private final Map<Iteration, List<CheckResult>> unfinished = new HashMap<>();
  private final List<Status> finished = new ArrayList<>();
  private final Console console;

  /** {@code checks} are all that will run. */
  public IterationLines(Stream<CheckInfo> checks, Console console) {
    this.checksOf =
        checks
            .filter(check -> !check.iteration().isOnce())
            .collect(groupingBy(CheckInfo::iteration, Collectors.counting()));
    this.console = console;
  }

  public void add(CheckResult check) {
    Iteration iteration = check.info().iteration();
    List<CheckResult> results = unfinished.computeIfAbsent(iteration, unused -> new ArrayList<>());
    results.add(check);
    if (results.size() == checksOf.getOrDefault(iteration, 0L)) {
      unfinished.remove(iteration);
      finish(iteration, results);
    }
  }

  private void finish(Iteration iteration, List<CheckResult> results) {
    CheckResult worst = Collections.max(results, Comparator.comparing(CheckResult::status));
    finished.add(worst.status());
    long others = results.stream().filter(check -> check.status() != Status.PASSED).count() - 1;
    if (others >= 0) {
      console.say(
          CheckText.level(worst.status()),
          CheckText.oneLine(
              "%s %s  %s%s  %s"
                  .formatted(
                      CheckText.word(worst.status()),
                      iteration.label(),
                      worst.info().name(),
                      others > 0 ? " and " + Words.count(others, "more check") : "",
                      CheckText.gist(worst))));
    }
    if (finished.size() == checksOf.size()) {
      String names =
          checksOf.keySet().stream()
              .flatMap(each -> each.values().keySet().stream())
              .distinct()
              .sorted()
              .collect(joining(" and "));
      console.say(
          CheckText.level(Collections.max(finished)),
          Words.count(finished.size(), "value")
              + " of "
              + names
              + ": "
              + CheckText.counts(finished));
    }
  }
}
