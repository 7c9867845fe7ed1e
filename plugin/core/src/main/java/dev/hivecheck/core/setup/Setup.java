package dev.hivecheck.core.setup;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.fixture.FixtureLoader;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.Variables;
import java.util.List;
import java.util.function.Supplier;

/** Runs a spec's {@code setup}, each step in a fresh session, and stops at the first that fails. */
public record Setup(Supplier<Session> sessions, ScriptPaths paths, Console console) {
  public void run(List<SetupStep> steps, Variables variables) {
    for (SetupStep step : steps) {
      String name = Location.nameOf(step.file(), paths.project());
      try (Session session = sessions.get().workingOn(name)) {
        if (step instanceof SetupStep.Load load) {
          long rows = new FixtureLoader(session, paths.root()).load(load, name);
          console.info(
              "Loaded " + Words.count(rows, "row") + " from " + name + " into " + load.into());
        } else {
          console.info("Running " + name);
          new ScriptReader(paths, variables, new StepRunner(session, console)).read(step.file());
        }
      }
    }
  }
}
