package dev.hivecheck.project.fuzz;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.Connections;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.sandbox.Sandbox;
import dev.hivecheck.core.report.FuzzReport;
import dev.hivecheck.core.report.FuzzText;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.run.GitHubActions;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.project.setup.SetupScripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** The {@code fuzz} goal. Whatever goes wrong, it ends in a result and in reports. */
public final class FuzzGoal {
  private final GoalContext context;
  private final List<FuzzedJob> jobs = new ArrayList<>();
  private Optional<String> server = Optional.empty();

  public FuzzGoal(GoalContext context) {
    this.context = context;
  }

  public RunResult run() {
    context.reports().remove();
    FileUtils.deleteQuietly(FixtureFiles.folder(context.options()).toFile());
    Optional<String> message = Optional.empty();
    try {
      fuzz();
    } catch (RuntimeException | Error e) {
      message = Optional.of(HivecheckException.of(e).getMessage());
    }
    RunResult result = FuzzReport.asRun(jobs, server, message);
    context.reports().write(result, FuzzReport.page(jobs, result, context.options().seed()));
    new GitHubActions(context).tell(result);
    return result;
  }

  private void fuzz() {
    Options options = context.options();
    options.requireKnown();
    Suite suite = context.suite(Suite.Use.FUZZ).only(options.only());
    Sandbox sandbox = context.engines().sandbox(options.showValues());
    try (Connections connections = new Connections(sandbox)) {
      try (Session session = connections.open()) {
        server = Optional.of(sandbox.describe(session));
      }
      for (Spec spec : suite.specs()) {
        Setup setup =
            Setup.of(
                spec,
                sandbox,
                connections,
                new SetupScripts(options.project()),
                options.project(),
                context.listener());
        new SpecFuzzer(options, spec, setup)
            .run(
                job -> {
                  jobs.add(job);
                  FuzzText.print(job, context.listener());
                });
      }
    }
    if (jobs.stream().allMatch(job -> job.verdict() instanceof FuzzedJob.Unfed)) {
      throw new HivecheckException(
          "No job could be fed, so nothing was tried; the reasons are above, and in "
              + context.reports().folder());
    }
  }
}
