package dev.hivecheck.maven;

import dev.hivecheck.core.run.Explain;
import dev.hivecheck.core.run.Host;
import dev.hivecheck.core.run.Settings;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Prints each query and Hive's plan for it, with the partitions that it would read. It runs none of
 * them.
 */
@Mojo(name = "explain", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class ExplainMojo extends HivecheckMojo {
  @Override
  void run(Settings settings, Host host) {
    new Explain(settings, host).run();
  }
}
