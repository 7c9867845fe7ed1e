package dev.hivecheck.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.server.Functions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code functions} goal. */
public record WriteFunctions(Settings settings, Host host) {
  public void run() {
    settings.requireKnown();
    Path folder = settings.build().resolve("hivecheck-functions");
    Path source = host.functionJar();
    Path jar = folder.resolve(source.toFile().getName());
    String uri =
        settings.method().functionJar().orElse("hdfs:///apps/hivecheck/" + jar.toFile().getName());
    try {
      ProjectFiles.write(jar, Files.readAllBytes(source));
    } catch (IOException e) {
      throw new HivecheckException("Cannot read " + source + ": " + e);
    }
    ProjectFiles.write(folder.resolve("install.sql"), Functions.installScript(uri).getBytes(UTF_8));
    host.console().info("Wrote " + jar + " and install.sql beside it.");
    host.console()
        .info(
            "Copy the jar to "
                + uri
                + ". Then set hivecheck.functionJar to that, or have an administrator run"
                + " install.sql once.");
  }
}
