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
  private final Sessions sessions;
  private final Settings settings;
  private final Map<Heading, CheckResult> results;

  private TableRun(TablePlan plan, Sessions sessions, Settings settings) {
    this.plan = plan;
    this.sessions = sessions;
    this.settings = settings;
    this.results = new HashMap<>(plan.errors());
  }

  /** The results in the spec's order. */
  static List<CheckResult> run(TablePlan plan, Sessions sessions, Settings settings) {
    TableRun run = new TableRun(plan, sessions, settings);
    plan.table()
        .ifPresent(
            table ->
                plan.surveys().forEach((surveyor, checks) -> run.survey(table, surveyor, checks)));
    return plan.entry().checks().stream()
        .map(check -> requireNonNull(run.results.get(check.heading())))
        .toList();
  }

  private static boolean mayBeOneChecksFault(HivecheckException error) {
    return error instanceof UnfaithfulValue
        || (error instanceof HiveFailure failure
            && failure.stage() != HiveFailure.Stage.DISCONNECTED);
  }

  private void survey(Table table, Surveyor surveyor, List<Heading> checks) {
    Judge judge =
        new Judge(
            table.method().name(),
            table.key().stream().map(Column::name).toList(),
            settings.showValues());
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
        CheckResult result = judge.judge(checks.get(i), measured.get(i), time);
        results.put(
            checks.get(i), new RowsFiles(settings).add(result, plan, measured.get(i).tally()));
      }
    } catch (HivecheckException e) {
      if (checks.size() > 1 && mayBeOneChecksFault(e)) {
        // One check's expression may have broken the shared query, and must not hide the others.
        survey(table, surveyor, checks.subList(0, checks.size() / 2));
        survey(table, surveyor, checks.subList(checks.size() / 2, checks.size()));
        return;
      }
      Duration time = Duration.between(start, Instant.now());
      checks.forEach(
          check ->
              results.put(
                  check,
                  CheckResult.error(check, Optional.of(judge.method()), time, e.getMessage())));
    }
  }
}
