package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.hive.HiveFailure;
import dev.hivecheck.core.proof.UnfaithfulValue;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Disclosure;
import dev.hivecheck.core.result.Judge;
import dev.hivecheck.core.sql.Column;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the queries of one table entry, and judges its checks. */
final class TableRun {
  private final TablePlan plan;
  private final Table table;
  private final Sessions sessions;
  private final Settings settings;
  private final Map<Heading, CheckResult> results = new HashMap<>();

  /** For each check that has been measured, all that were measured with it. */
  private final Map<Heading, List<Heading>> measuredWith = new HashMap<>();

  private TableRun(TablePlan plan, Table table, Sessions sessions, Settings settings) {
    this.plan = plan;
    this.table = table;
    this.sessions = sessions;
    this.settings = settings;
  }

  /** The results in the spec's order. */
  static List<CheckResult> run(TablePlan plan, Sessions sessions, Settings settings) {
    Map<Heading, CheckResult> results = new HashMap<>(plan.errors());
    plan.table()
        .ifPresent(
            table -> {
              TableRun run = new TableRun(plan, table, sessions, settings);
              plan.surveys().forEach(run::survey);
              results.putAll(run.results);
            });
    return plan.entry().checks().stream()
        .map(check -> requireNonNull(results.get(check.heading())))
        .toList();
  }

  private void survey(Surveyor surveyor, List<Heading> checks) {
    bisect(surveyor, checks);
    // Joint checks that were split up could each pass on values that are in the wrong rows.
    List<Heading> joint =
        checks.stream()
            .filter(check -> plan.probe(check).isJoint() && measuredWith.containsKey(check))
            .toList();
    if (!joint.stream()
        .allMatch(check -> requireNonNull(measuredWith.get(check)).containsAll(joint))) {
      attempt(surveyor, joint);
    }
  }

  /** One check's expression may have broken the shared query, and must not hide the others. */
  private void bisect(Surveyor surveyor, List<Heading> checks) {
    if (attempt(surveyor, checks).filter(TableRun::mayBeOneChecksFault).isPresent()
        && checks.size() > 1) {
      bisect(surveyor, checks.subList(0, checks.size() / 2));
      bisect(surveyor, checks.subList(checks.size() / 2, checks.size()));
    }
  }

  private static boolean mayBeOneChecksFault(HivecheckException error) {
    return error instanceof UnfaithfulValue
        || (error instanceof HiveFailure failure
            && failure.stage() != HiveFailure.Stage.DISCONNECTED);
  }

  /** Gives each check a result, and returns the error if that is what they got. */
  private Optional<HivecheckException> attempt(Surveyor surveyor, List<Heading> checks) {
    Instant start = Instant.now();
    try {
      List<Measurement> measured =
          sessions.with(
              plan.spec(),
              ready ->
                  surveyor.measure(
                      table,
                      plan.probesOf(checks),
                      ready.session().workingOn(plan.entry().table().name())));
      Duration time = Duration.between(start, Instant.now());
      for (int i = 0; i < checks.size(); i++) {
        measuredWith.put(checks.get(i), checks);
        judge(checks.get(i), checks, measured.get(i), time);
      }
      return Optional.empty();
    } catch (RuntimeException | Error e) {
      HivecheckException error = HivecheckException.of(e);
      Duration time = Duration.between(start, Instant.now());
      checks.forEach(
          check ->
              results.put(
                  check,
                  CheckResult.error(
                      check, Optional.of(table.method().name()), time, error.getMessage())));
      return Optional.of(error);
    }
  }

  private void judge(Heading check, List<Heading> together, Measurement measured, Duration time) {
    if (plan.entry().checks().stream().anyMatch(wanted -> wanted.heading().equals(check))) {
      Disclosure disclosure =
          new Disclosure(
              table.key().stream().map(Column::name).toList(),
              plan.probe(check).names(),
              settings.showValues());
      CheckResult result =
          new Judge(table.method().name(), disclosure).judge(check, measured, time);
      results.put(
          check,
          result.hasDifferingRows()
              ? new RowsFiles(settings).add(result, plan.marked(), together, measured.tally())
              : result);
    }
  }
}
