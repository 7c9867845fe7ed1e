package dev.hivecheck.maven;

import dev.hivecheck.core.Hivecheck;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Prints each query and Hive's plan for it, with the partitions that it would read. It runs none of
 * them.
 */
@Mojo(name = "explain", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class ExplainMojo extends HivecheckMojo {
  @Override
  void run(Hivecheck hivecheck) {
    hivecheck.explain();
  }
}
