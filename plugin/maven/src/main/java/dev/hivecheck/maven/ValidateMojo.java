package dev.hivecheck.maven;

import dev.hivecheck.core.Words;
import dev.hivecheck.core.run.Host;
import dev.hivecheck.core.run.Settings;
import dev.hivecheck.core.suite.Suite;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Reads the specs, and reports every mistake in them. It needs no Hive. */
@Mojo(name = "validate", defaultPhase = LifecyclePhase.VALIDATE, threadSafe = true)
public final class ValidateMojo extends HivecheckMojo {
  @Override
  void run(Settings settings, Host host) {
    settings.requireKnown();
    Suite suite = Suite.read(settings.suite(Suite.Use.OFFLINE));
    host.console()
        .info(
            Words.count(suite.specs().size(), "spec")
                + " with "
                + Words.count(suite.checks().count(), "check")
                + ", and no mistake");
  }
}
