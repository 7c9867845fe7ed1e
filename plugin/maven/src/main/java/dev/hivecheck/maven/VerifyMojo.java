package dev.hivecheck.maven;

import dev.hivecheck.core.Words;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.run.Host;
import dev.hivecheck.core.run.Settings;
import dev.hivecheck.core.run.Verify;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the checks, writes the reports, and fails the build if a check fails or cannot run. */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class VerifyMojo extends HivecheckMojo {
  /** Skips the checks. On a cluster nothing else does. */
  @Parameter(property = "hivecheck.skip", defaultValue = "false")
  private boolean skip;

  /** Skips the checks on the embedded Hive. */
  @Parameter(property = "skipTests", defaultValue = "false")
  private boolean skipTests;

  /** Skips the checks on the embedded Hive. */
  @Parameter(property = "skipITs", defaultValue = "false")
  private boolean skipITs;

  /** Skips the checks on the embedded Hive. */
  @Parameter(property = "maven.test.skip", defaultValue = "false")
  private boolean mavenTestSkip;

  @Override
  Map<String, String> parameters() {
    Map<String, String> all = super.parameters();
    all.put("skip", String.valueOf(skip));
    return all;
  }

  /** A second execution in one build must not take the first one's reports for its own. */
  @SuppressWarnings("unchecked") // Maven's map has no type.
  private Settings ofThisExecution(Settings settings) {
    String id = buildProperties().execution().getExecutionId();
    Object first = getPluginContext().putIfAbsent(settings.reports().root().toString(), id);
    return first == null || first.equals(id)
        ? settings
        : new Settings(
            settings.module() + ":" + id,
            settings.project(),
            settings.build(),
            settings.properties());
  }

  private boolean skipsTests() {
    BuildProperties build = buildProperties();
    return build.flag("skipTests", skipTests)
        || build.flag("skipITs", skipITs)
        || build.flag("maven.test.skip", mavenTestSkip);
  }

  @Override
  void run(Settings ofModule, Host host) throws MojoExecutionException, MojoFailureException {
    Settings settings = ofThisExecution(ofModule);
    if (settings.skip() || (settings.embedded() && skipsTests())) {
      settings.reports().remove();
      host.console().info("The checks are skipped.");
      return;
    }
    RunResult result = new Verify(settings, host).run();
    String summary =
        Words.printable(
            result
                .message()
                .orElseGet(
                    () ->
                        CheckText.summary(result)
                            + ". The reports are in "
                            + settings.reports().folder()));
    switch (result.status()) {
      case PASSED -> getLog().info(summary);
      case WARNED -> getLog().warn(summary);
      case FAILED -> throw new MojoFailureException(summary);
      case ERROR -> throw new MojoExecutionException(summary);
    }
  }
}
