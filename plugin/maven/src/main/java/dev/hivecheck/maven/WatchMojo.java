package dev.hivecheck.maven;

import dev.hivecheck.core.Hivecheck;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Keeps the embedded Hive up, and runs a spec again whenever a file that it uses is saved. It
 * prints how to query the tables, and goes on until Ctrl-C.
 */
@Mojo(
    name = "watch",
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    requiresProject = false,
    threadSafe = true)
public final class WatchMojo extends HivecheckMojo {
  /** Maven runs a goal that needs no pom just once, on the top module of those that it builds. */
  @Override
  void run(Hivecheck hivecheck) throws MojoExecutionException {
    BuildProperties build = buildProperties();
    List<String> others =
        build.session().getProjects().stream()
            .filter(module -> !module.equals(build.project()) && build.hasSpecs(module))
            .map(module -> "-pl :" + module.getArtifactId())
            .toList();
    if (!others.isEmpty()) {
      String choice = "A watch takes one module; pick another with " + String.join(" or ", others);
      if (!build.hasSpecs(build.project())) {
        throw new MojoExecutionException(
            build.project().getArtifactId() + " has no specs. " + choice);
      }
      getLog().warn(choice);
    }
    try {
      hivecheck.watch();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
