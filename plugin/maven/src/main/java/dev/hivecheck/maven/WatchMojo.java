package dev.hivecheck.maven;

import dev.hivecheck.core.Hivecheck;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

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
  /** A watch never ends, so it takes the last module that has specs: the one of "-pl M -am". */
  @Override
  void run(Hivecheck hivecheck) {
    BuildProperties build = buildProperties();
    List<MavenProject> withSpecs = build.modulesWithSpecs();
    List<MavenProject> candidates = withSpecs.isEmpty() ? build.session().getProjects() : withSpecs;
    MavenProject watched = candidates.get(candidates.size() - 1);
    if (!watched.equals(build.project())) {
      getLog().info("The module to watch is " + watched.getArtifactId());
      return;
    }
    if (withSpecs.size() > 1) {
      getLog()
          .warn(
              "Of the %d modules with specs, only %s is watched; pick another with -pl"
                  .formatted(withSpecs.size(), watched.getArtifactId()));
    }
    try {
      hivecheck.watch();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
