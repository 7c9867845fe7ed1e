package dev.hivecheck.core.run;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.report.IterationLines;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RowAllowance;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code verify} goal. Whatever goes wrong, it ends in a result and in reports. */
public final class Verify {
  private final GoalContext context;

  /** Each is added as it comes, so that a failure of the run keeps those before it. */
  private final List<CheckResult> results = new ArrayList<>();

  private final RowAllowance allowance = new RowAllowance();
  private @Nullable Function<CheckInfo, Optional<Provenance>> tracer;

  public Verify(GoalContext context) {
    this.context = context;
  }

  public RunResult run() {
    context.reports().remove();
    RunResult result;
    try {
      result = check();
    } catch (RuntimeException | Error e) {
      result = RunResult.error(HivecheckException.of(e).getMessage(), results);
    }
    context.reports().write(result);
    drawLineage();
    new GitHubActions(context).tell(result);
    return result;
  }

  private RunResult check() {
    context.options().requireKnown();
    ExecutorService threads = Executors.newFixedThreadPool(context.options().threads());
    try (Rounds rounds = new Rounds(context)) {
      Suite suite = context.selectedChecks();
      IterationLines days = new IterationLines(suite.checks().map(Check::info), context.listener());
      rounds.forEach(
          suite,
          plans -> {
            // Tables run at once, and are printed in the specs' order.
            List<CompletableFuture<List<CheckResult>>> tables =
                start(plans, rounds.sessions(), threads);
            tables.forEach(
                table ->
                    table.join().stream()
                        .map(allowance::fit)
                        .forEach(
                            check ->
                                report(check.foundFault() ? trace(check, suite) : check, days)));
          });
      return new RunResult(
          rounds.sessions().description(), suite.shownVariables(), results, Optional.empty());
    } finally {
      threads.shutdownNow();
    }
  }

  private List<CompletableFuture<List<CheckResult>>> start(
      List<TablePlan> plans, SessionPool sessions, ExecutorService threads) {
    AtomicInteger unfinished = new AtomicInteger(plans.size());
    return plans.stream()
        .map(
            plan ->
                CompletableFuture.supplyAsync(
                    () -> {
                      try {
                        return TableRun.run(plan, sessions, context);
                      } finally {
                        sessions.keepFor(unfinished.decrementAndGet());
                      }
                    },
                    threads))
        .toList();
  }

  /** Trouble with lineage never changes a verdict. */
  private CheckResult trace(CheckResult check, Suite suite) {
    try {
      if (tracer == null) {
        tracer = ProjectReader.load().tracer(context, suite);
      }
      return check.with(tracer.apply(check.info()));
    } catch (RuntimeException e) {
      context.listener().info("No lineage is shown: " + e.getMessage());
      tracer = any -> Optional.empty();
      return check;
    }
  }

  /** Nor does trouble with its page, be it a graph too large for the heap. */
  private void drawLineage() {
    try {
      ProjectReader.load().drawLineage(context);
    } catch (RuntimeException | Error e) {
      context
          .listener()
          .info("lineage.html is not drawn: " + HivecheckException.of(e).getMessage());
    }
  }

  private void report(CheckResult check, IterationLines days) {
    results.add(check);
    if (check.info().iteration().isOnce()) {
      CheckText.print(check, context.listener());
    } else {
      days.add(check);
    }
    context.listener().checkFinished(check);
  }
}
