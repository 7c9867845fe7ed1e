package dev.hivecheck.core.run;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.spec.Suite;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds lineage to one run's results. Trouble with it never changes a verdict. */
final class Tracer {
  private final GoalContext context;
  private @Nullable Function<CheckResult, Optional<Provenance>> lineage;

  Tracer(GoalContext context) {
    this.context = context;
  }

  /** For a check that has found a fault. The first one has the lineage made. */
  CheckResult trace(CheckResult check, Suite suite) {
    try {
      if (lineage == null) {
        lineage = ProjectReader.load().tracer(context, suite);
      }
      return check.with(lineage.apply(check));
    } catch (RuntimeException | Error e) {
      context.listener().info("No lineage is shown: " + e.getMessage());
      lineage = any -> Optional.empty();
      return check;
    }
  }

  /** Marks the last report's verdicts on the page. Its graph may be too large for the heap. */
  void drawLineage() {
    try {
      ProjectReader.load().drawLineage(context);
    } catch (RuntimeException | Error e) {
      context
          .listener()
          .info("lineage.html is not drawn: " + HivecheckException.of(e).getMessage());
    }
  }
}
