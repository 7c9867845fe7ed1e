package dev.hivecheck.core.run;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.report.GitHub;
import dev.hivecheck.core.result.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/** Tells GitHub Actions of a run, if that is where the build is. */
public record GitHubActions(GoalContext context) {
  public void tell(RunResult result) {
    Map<String, String> environment = context.options().environment();
    if (!environment.getOrDefault("GITHUB_ACTIONS", "").equals("true")) {
      return;
    }
    Path workspace = Path.of(environment.getOrDefault("GITHUB_WORKSPACE", ""));
    GitHub.annotations(
            result, file -> Location.nameOf(context.options().project().resolve(file), workspace))
        .forEach(context.listener()::printUnmarked);
    try {
      String summary = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
      if (!summary.isEmpty()) {
        Files.writeString(
            Path.of(summary),
            GitHub.summary(result),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      }
    } catch (IOException e) {
      context.listener().say(Console.Level.WARN, "Cannot write the step summary: " + e);
    }
  }
}
