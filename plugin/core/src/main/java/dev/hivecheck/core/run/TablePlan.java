package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.hive.Catalog;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.suite.Spec;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A table entry's checks, fitted to the real table. Those that do not fit have their result
 * already.
 */
record TablePlan(
    Spec spec,
    Spec.Entry entry,
    Optional<Table> table,
    Map<Heading, Probe> probes,
    Map<Heading, CheckResult> errors) {
  static TablePlan of(Spec spec, Spec.Entry entry, Sessions sessions) {
    Table table;
    try {
      table =
          sessions.with(
              spec,
              ready ->
                  Table.of(
                      entry.table(),
                      entry.declared(),
                      new Catalog(ready.session())::describe,
                      ready.method()));
    } catch (HivecheckException e) {
      return broken(spec, entry, e.getMessage());
    }
    Map<Heading, Probe> probes = new LinkedHashMap<>();
    Map<Heading, CheckResult> errors = new LinkedHashMap<>();
    for (Check check : entry.checks()) {
      try {
        probes.put(check.heading(), check.plan(table));
      } catch (HivecheckException e) {
        errors.put(
            check.heading(),
            CheckResult.error(
                check.heading(),
                Optional.of(table.method().name()),
                Duration.ZERO,
                e.getMessage()));
      }
    }
    return new TablePlan(spec, entry, Optional.of(table), probes, errors);
  }

  static TablePlan broken(Spec spec, Spec.Entry entry, String message) {
    Map<Heading, CheckResult> errors = new LinkedHashMap<>();
    entry
        .checks()
        .forEach(
            check ->
                errors.put(
                    check.heading(),
                    CheckResult.error(check.heading(), Optional.empty(), Duration.ZERO, message)));
    return new TablePlan(spec, entry, Optional.empty(), Map.of(), errors);
  }

  /** The checks that share their queries. */
  Map<Surveyor, List<Heading>> surveys() {
    return probes.keySet().stream()
        .collect(
            groupingBy(check -> surveyorOf(probe(check)), LinkedHashMap::new, Collectors.toList()));
  }

  private Surveyor surveyorOf(Probe probe) {
    return probes.values().stream()
        .map(Probe::surveyor)
        .filter(other -> other.alsoRuns(probe.surveyor()))
        .findFirst()
        .orElse(probe.surveyor());
  }

  List<Probe> probesOf(List<Heading> checks) {
    return checks.stream().map(this::probe).toList();
  }

  private Probe probe(Heading check) {
    return requireNonNull(probes.get(check));
  }
}
