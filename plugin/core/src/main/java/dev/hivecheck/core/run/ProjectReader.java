package dev.hivecheck.core.run;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.OwnArtifacts;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.setup.ScriptSource;
import dev.hivecheck.core.spec.Suite;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

/**
 * All that reads a repository's scripts. It is in {@code hivecheck-project}, which depends on core,
 * and so is found as a service.
 */
public interface ProjectReader {
  static ProjectReader load() {
    return ServiceLoader.load(ProjectReader.class, ProjectReader.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new HivecheckException(
                    "Scripts cannot be read; add "
                        + OwnArtifacts.coordinates("hivecheck-project")
                        + " to the class path"));
  }

  ScriptSource scripts(Path project);

  /**
   * For a check of this suite that has found a fault: the statements that write its columns, and
   * what those feed.
   */
  Function<CheckResult, Optional<Provenance>> tracer(GoalContext context, Suite suite);

  void lineage(GoalContext context);

  /** Draws {@code lineage.html} again, from the stored lineage and report. It needs no server. */
  void drawLineage(GoalContext context);

  void init(GoalContext context);

  /** Whatever goes wrong, it ends in a result and in reports. */
  RunResult fuzz(GoalContext context);
}
