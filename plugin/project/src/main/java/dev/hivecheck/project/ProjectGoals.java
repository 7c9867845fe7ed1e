package dev.hivecheck.project;

import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.core.run.ProjectReader;
import dev.hivecheck.core.setup.ScriptSource;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.project.fuzz.FuzzGoal;
import dev.hivecheck.project.setup.SetupScripts;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** What this module offers to core. */
public final class ProjectGoals implements ProjectReader {
  @Override
  public ScriptSource scripts(Path project) {
    return new SetupScripts(project);
  }

  @Override
  public Function<CheckResult, Optional<Provenance>> tracer(GoalContext context, Suite suite) {
    return new FailureTracer(Repository.read(context), suite)::trace;
  }

  @Override
  public void lineage(GoalContext context) {
    new LineageGoal(Repository.read(context)).run();
  }

  @Override
  public void drawLineage(GoalContext context) {
    LineageDrawing.draw(context);
  }

  @Override
  public RunResult fuzz(GoalContext context) {
    return new FuzzGoal(context).run();
  }

  @Override
  public void init(GoalContext context) {
    new InitGoal(Repository.read(context)).run();
  }
}
