package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Precautions;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.hive.Inspector;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.suite.Spec;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
    try {
      boolean allowsMasks = entry.table().leniency().allowsMasks();
      Table table =
          sessions.with(
              spec,
              ready ->
                  Table.of(
                      entry.table(),
                      entry.declared().checks(),
                      relation -> new Inspector(ready.session()).select(relation, allowsMasks),
                      ready.method()));
      return fit(spec, entry, entry.declared(), table);
    } catch (RuntimeException | Error e) {
      return broken(spec, entry, HivecheckException.of(e).getMessage());
    }
  }

  private static TablePlan fit(Spec spec, Spec.Entry entry, Spec.Declared declared, Table table) {
    List<Heading> wanted = entry.checks().stream().map(Check::heading).toList();
    Map<Heading, Probe> probes = new LinkedHashMap<>();
    Map<Heading, CheckResult> errors = new LinkedHashMap<>();
    for (Check check : declared.checks()) {
      try {
        probes.put(check.heading(), requireUndistorted(check.plan(table), table));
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
    // A check that "only" leaves out still has its say in which rows meet.
    boolean joint =
        wanted.stream().map(probes::get).anyMatch(probe -> probe != null && probe.isJoint());
    probes
        .entrySet()
        .removeIf(
            probe -> !wanted.contains(probe.getKey()) && !(joint && probe.getValue().isJoint()));
    errors.keySet().retainAll(wanted);
    return new TablePlan(spec, entry, Optional.of(table), probes, errors);
  }

  private static Probe requireUndistorted(Probe probe, Table table) {
    List<Selection> read = probe.isJoint() ? table.selections().toList() : List.of(table.target());
    for (Precautions.Distortion distortion :
        read.stream().flatMap(rows -> rows.precautions().distortions().stream()).toList()) {
      if (probe.surveyor().queries(table, List.of(probe)).stream().anyMatch(distortion::affects)) {
        throw new HivecheckException(distortion.message());
      }
    }
    return probe;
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

  /** The same plan, whose SQL has marks in place of the hidden variables' values. */
  TablePlan marked() {
    if (table.isEmpty() || spec.hidden().names().isEmpty()) {
      return this;
    }
    Table real = table.get();
    Spec.Declared marked = entry.marked();
    Function<Relation, Selection> refit =
        relation -> {
          Selection known =
              relation.equals(marked.table().target())
                  ? real.target()
                  : real.origin().orElseThrow().selection();
          return Selection.of(relation, known.schema(), known.precautions());
        };
    return fit(
        spec, entry, marked, Table.of(marked.table(), marked.checks(), refit, real.method()));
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

  /** The queries that one of the {@link #surveys} starts with. */
  List<String> queriesOf(List<Heading> checks) {
    return surveyorOf(probe(checks.get(0))).queries(table.orElseThrow(), probesOf(checks));
  }

  List<Probe> probesOf(List<Heading> checks) {
    return checks.stream().map(this::probe).toList();
  }

  Probe probe(Heading check) {
    return requireNonNull(probes.get(check));
  }
}
