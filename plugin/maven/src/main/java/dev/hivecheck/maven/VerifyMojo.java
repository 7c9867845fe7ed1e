package dev.hivecheck.maven;

import dev.hivecheck.core.Words;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.run.Host;
import dev.hivecheck.core.run.Settings;
import dev.hivecheck.core.run.Verify;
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
  void run(Settings settings, Host host) throws MojoExecutionException, MojoFailureException {
    if (skip || (settings.embedded() && (skipTests || skipITs || mavenTestSkip))) {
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
