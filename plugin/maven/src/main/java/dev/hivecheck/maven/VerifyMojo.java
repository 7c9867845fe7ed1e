package dev.hivecheck.maven;

import dev.hivecheck.core.api.Gate;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the checks, writes the reports, and fails the build if a check fails or cannot run. */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    requiresProject = false,
    threadSafe = true)
public final class VerifyMojo extends GateMojo {
  @Override
  Gate gate() {
    return Gate.VERIFY;
  }
}
