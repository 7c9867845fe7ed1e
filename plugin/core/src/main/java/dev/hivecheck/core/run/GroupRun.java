package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.AmbiguousValueException;
import dev.hivecheck.core.engine.EngineException;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.method.FaultListing;
import dev.hivecheck.core.method.GroupQueries;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.Planner;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.plan.RowSource;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Measures and judges checks that share their queries, in one session. If those fail in a way that
 * one check can cause, it halves the checks until that one is found.
 */
final class GroupRun {
  private final TablePlan.Ready plan;
  private final Session session;
  private final GoalContext context;
  private final Map<CheckInfo, CheckResult> results;

  /** For each check that has been measured, the group that it was measured in. */
  private final Map<CheckInfo, QueryGroup> measuredIn = new HashMap<>();

  /** After a kill, or a failure of the cluster, more queries would only add to the trouble. */
  private @Nullable HivecheckException clusterFailure;

  GroupRun(TablePlan.Ready plan, Session session, GoalContext context) {
    this.plan = plan;
    this.session = session.workingOn(plan.table().spec().name());
    this.context = context;
    this.results = new HashMap<>(plan.errors());
  }

  Map<CheckInfo, CheckResult> run(List<CheckInfo> group) {
    List<PlannedCheck> checks =
        group.stream().filter(plan.checks()::containsKey).map(plan::check).toList();
    if (!checks.isEmpty()) {
      attempt(checks)
          .filter(error -> checks.size() > 1 && mayBeOneChecksFault(error))
          .ifPresent(error -> isolate(checks, error));
    }
    results.keySet().retainAll(Set.copyOf(group));
    return results;
  }

  private void isolate(List<PlannedCheck> checks, HivecheckException error) {
    // A file or a "where" fails like a check does, and Hive does not always say which it was.
    boolean ran =
        error instanceof EngineException failure
            && failure.stage() == EngineException.Stage.RUNNING;
    List<PlannedCheck> readable = ran ? withReadableRows(checks) : checks;
    if (readable.size() == checks.size()) {
      tryHalves(checks);
    } else if (!readable.isEmpty()) {
      bisect(readable);
    }
    rejoin(checks);
  }

  private List<PlannedCheck> withReadableRows(List<PlannedCheck> checks) {
    Map<RowSource, Boolean> readable = new HashMap<>();
    return checks.stream()
        .filter(
            check ->
                check.inputs().stream()
                    .allMatch(rows -> readable.computeIfAbsent(rows, this::canRead)))
        .toList();
  }

  private boolean canRead(RowSource rows) {
    try {
      return clusterFailure == null && !session.list(rows.layers().countRows()).isEmpty();
    } catch (EngineException error) {
      noteIfTheClusters(error);
      return false;
    }
  }

  private void bisect(List<PlannedCheck> checks) {
    if (clusterFailure == null
        && attempt(checks).filter(GroupRun::mayBeOneChecksFault).isPresent()
        && checks.size() > 1) {
      tryHalves(checks);
    }
  }

  private void tryHalves(List<PlannedCheck> checks) {
    bisect(checks.subList(0, checks.size() / 2));
    bisect(checks.subList(checks.size() / 2, checks.size()));
  }

  /**
   * Checks against a source that were split up could each pass on values that are in the wrong
   * rows. So they have a verdict only together.
   */
  private void rejoin(List<PlannedCheck> checks) {
    List<PlannedCheck> reconciled =
        checks.stream()
            .filter(check -> check instanceof SourceCheck && measuredIn.containsKey(check.info()))
            .toList();
    if (clusterFailure != null) {
      fail(reconciled, Duration.ZERO, clusterFailure);
    } else if (!reconciled.stream()
        .allMatch(
            check ->
                requireNonNull(measuredIn.get(check.info())).checks().containsAll(reconciled))) {
      attempt(reconciled);
    }
  }

  private static boolean mayBeOneChecksFault(HivecheckException error) {
    return error instanceof AmbiguousValueException
        || (error instanceof EngineException && !isTheClusters(error));
  }

  private static boolean isTheClusters(HivecheckException error) {
    return error instanceof EngineException failure
        && (failure.stage() == EngineException.Stage.ABORTED
            || failure.stage() == EngineException.Stage.DISCONNECTED);
  }

  /** Gives each check a result, and returns the error if that is what they got. */
  private Optional<HivecheckException> attempt(List<PlannedCheck> checks) {
    Instant start = Instant.now();
    try {
      QueryGroup group = Planner.together(checks);
      Map<CheckInfo, Measurement> measured = GroupQueries.of(group, plan.method()).run(session);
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
      noteIfTheClusters(error);
      fail(checks, Duration.between(start, Instant.now()), error);
      return Optional.of(error);
    }
  }

  private void noteIfTheClusters(HivecheckException error) {
    if (isTheClusters(error)) {
      clusterFailure = error;
    }
  }

  private void fail(List<PlannedCheck> checks, Duration time, HivecheckException error) {
    checks.forEach(
        check ->
            results.put(
                check.info(),
                CheckResult.error(
                    check.info(), Optional.of(plan.method().name()), time, error.getMessage())));
  }

  private CheckResult judge(
      PlannedCheck check, QueryGroup group, Measurement measured, Duration time) {
    Disclosure disclosure =
        new Disclosure(
            plan.table().key().stream().map(Column::name).toList(),
            check.names(),
            context.options().showValues());
    if (disclosure.showValues() && measured.tally().differingRows() > 0) {
      FaultListing.of(check).ifPresent(listing -> list(listing, check, measured.tally()));
    }
    CheckResult result =
        new Judge(plan.method().name(), disclosure, check::differingColumns)
            .judge(check.info(), measured, time);
    return result.hasDifferingRows()
        ? result.with(new RowsScript(context).write(result, plan.marked(), group, measured.tally()))
        : result;
  }

  /** The verdict stands without the list. */
  private void list(FaultListing listing, PlannedCheck check, Tally found) {
    try {
      if (clusterFailure == null) {
        listing.run(session, found.listed());
      }
    } catch (HivecheckException error) {
      noteIfTheClusters(error);
      context
          .listener()
          .info("The rows of " + check.info().id() + " are not listed: " + error.getMessage());
    }
  }
}
