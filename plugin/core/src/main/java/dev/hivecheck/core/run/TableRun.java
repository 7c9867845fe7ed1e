package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.AmbiguousValueException;
import dev.hivecheck.core.engine.EngineException;
import dev.hivecheck.core.method.GroupQueries;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.Planner;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Disclosure;
import dev.hivecheck.core.result.Judge;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.sql.Column;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the queries of one table, and judges its checks. */
final class TableRun {
  private final TablePlan.Ready plan;
  private final SessionPool sessions;
  private final GoalContext context;
  private final Map<CheckInfo, CheckResult> results = new HashMap<>();

  /** For each check that has been measured, the group that it was measured in. */
  private final Map<CheckInfo, QueryGroup> measuredIn = new HashMap<>();

  private TableRun(TablePlan.Ready plan, SessionPool sessions, GoalContext context) {
    this.plan = plan;
    this.sessions = sessions;
    this.context = context;
  }

  /** The results in the spec's order. */
  static List<CheckResult> run(TablePlan plan, SessionPool sessions, GoalContext context) {
    Map<CheckInfo, CheckResult> results = new HashMap<>(plan.errors());
    if (plan instanceof TablePlan.Ready ready) {
      TableRun run = new TableRun(ready, sessions, context);
      ready.groups().forEach(run::measure);
      results.putAll(run.results);
    }
    return plan.item().checks().stream()
        .map(check -> requireNonNull(results.get(check.info())))
        .toList();
  }

  private void measure(QueryGroup group) {
    bisect(group.checks());
    // Checks against a source that were split up could each pass on values that are in the wrong
    // rows.
    List<PlannedCheck> reconciled =
        group.checks().stream()
            .filter(check -> check instanceof SourceCheck && measuredIn.containsKey(check.info()))
            .toList();
    if (!reconciled.stream()
        .allMatch(
            check ->
                requireNonNull(measuredIn.get(check.info())).checks().containsAll(reconciled))) {
      attempt(Planner.together(reconciled));
    }
  }

  /** One check's expression may have broken the shared query, and must not hide the others. */
  private void bisect(List<PlannedCheck> checks) {
    if (attempt(Planner.together(checks)).filter(TableRun::mayBeOneChecksFault).isPresent()
        && checks.size() > 1) {
      bisect(checks.subList(0, checks.size() / 2));
      bisect(checks.subList(checks.size() / 2, checks.size()));
    }
  }

  private static boolean mayBeOneChecksFault(HivecheckException error) {
    return error instanceof AmbiguousValueException
        || (error instanceof EngineException failure
            && failure.stage() != EngineException.Stage.DISCONNECTED);
  }

  /** Gives each check a result, and returns the error if that is what they got. */
  private Optional<HivecheckException> attempt(QueryGroup group) {
    Instant start = Instant.now();
    try {
      GroupQueries queries = GroupQueries.of(group, plan.method());
      Map<CheckInfo, Measurement> measured =
          sessions.with(
              plan.spec(),
              ready -> queries.run(ready.session().workingOn(plan.table().spec().name())));
      Duration time = Duration.between(start, Instant.now());
      for (PlannedCheck check : group.checks()) {
        measuredIn.put(check.info(), group);
        if (plan.item().wants(check.info())) {
          results.put(
              check.info(), judge(check, group, requireNonNull(measured.get(check.info())), time));
        }
      }
      return Optional.empty();
    } catch (RuntimeException | Error e) {
      HivecheckException error = HivecheckException.of(e);
      Duration time = Duration.between(start, Instant.now());
      group
          .checks()
          .forEach(
              check ->
                  results.put(
                      check.info(),
                      CheckResult.error(
                          check.info(),
                          Optional.of(plan.method().name()),
                          time,
                          error.getMessage())));
      return Optional.of(error);
    }
  }

  private CheckResult judge(
      PlannedCheck check, QueryGroup group, Measurement measured, Duration time) {
    Disclosure disclosure =
        new Disclosure(
            plan.table().key().stream().map(Column::name).toList(),
            check.names(),
            context.options().showValues());
    CheckResult result =
        new Judge(plan.method().name(), disclosure).judge(check.info(), measured, time);
    return result.hasDifferingRows()
        ? result.withRowsFile(
            new RowsFiles(context).write(check.info(), plan.marked(), group, measured.tally()))
        : result;
  }
}
