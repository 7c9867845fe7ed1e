package dev.hivecheck.core.run;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.report.GitHub;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The {@code verify} goal. Whatever goes wrong, it ends in a result and in reports. */
public record Verify(Settings settings, Host host) {
  public RunResult run() {
    settings.reports().remove();
    List<CheckResult> results = new ArrayList<>();
    RunResult result;
    try {
      result = check(results);
    } catch (RuntimeException | Error e) {
      result = RunResult.error(HivecheckException.of(e).getMessage(), results);
    }
    settings.reports().write(result);
    if (host.environment().getOrDefault("GITHUB_ACTIONS", "").equals("true")) {
      tellGitHub(result);
    }
    return result;
  }

  private void tellGitHub(RunResult result) {
    Path workspace = Path.of(host.environment().getOrDefault("GITHUB_WORKSPACE", ""));
    GitHub.annotations(result, file -> Location.nameOf(settings.project().resolve(file), workspace))
        .forEach(host::printUnmarked);
    try {
      String summary = host.environment().getOrDefault("GITHUB_STEP_SUMMARY", "");
      if (!summary.isEmpty()) {
        Files.writeString(
            Path.of(summary),
            GitHub.summary(result),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      }
    } catch (IOException e) {
      host.console().say(Console.Level.WARN, "Cannot write the step summary: " + e);
    }
  }

  /** Adds each result as it comes, so that a failure of the run keeps those before it. */
  private RunResult check(List<CheckResult> results) {
    settings.requireKnown();
    ExecutorService threads = Executors.newFixedThreadPool(settings.threads());
    try (Workbench bench = new Workbench(settings, host)) {
      Suite suite = Suite.read(settings.suite()).only(settings.only());
      Provenances provenances = new Provenances(settings, suite, host.console(), bench.embedded());
      bench.plan(suite, plans -> runRound(plans, bench.sessions(), provenances, threads, results));
      return new RunResult(
          bench.sessions().description(), suite.shownVariables(), results, Optional.empty());
    } finally {
      threads.shutdownNow();
    }
  }

  /** Tables run at once, and are printed in the specs' order. */
  private void runRound(
      List<TablePlan> plans,
      Sessions sessions,
      Provenances provenances,
      ExecutorService threads,
      List<CheckResult> results) {
    List<CompletableFuture<List<CheckResult>>> tables =
        plans.stream()
            .map(
                plan ->
                    CompletableFuture.supplyAsync(
                        () -> TableRun.run(plan, sessions, settings), threads))
            .toList();
    for (CompletableFuture<List<CheckResult>> table : tables) {
      for (CheckResult check : table.join()) {
        if (check.foundFault() && provenances.mayNeedTheWarehouse()) {
          tables.forEach(CompletableFuture::join);
        }
        CheckResult explained = provenances.explain(check);
        results.add(explained);
        CheckText.print(explained, host.console());
      }
    }
  }
}
