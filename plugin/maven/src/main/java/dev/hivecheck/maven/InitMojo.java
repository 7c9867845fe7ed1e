package dev.hivecheck.maven;

import dev.hivecheck.core.run.Host;
import dev.hivecheck.core.run.Init;
import dev.hivecheck.core.run.Settings;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Writes a first spec, from a database's rows or from the project's HiveQL. It never overwrites
 * one.
 */
@Mojo(name = "init", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class InitMojo extends HivecheckMojo {
  @Override
  void run(Settings settings, Host host) {
    new Init(settings, host).run();
  }
}
