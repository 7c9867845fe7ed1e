package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.ProjectFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code watch} in a real build. */
@Tag("clusters")
class WatchMavenIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>%s</artifactId><version>1</version>
        <packaging>pom</packaging>
        <modules>%s</modules>
      </project>
      """;

  private static final String GOAL =
      "dev.hivecheck:hivecheck-maven-plugin:" + Build.VERSION + ":watch";

  @Test
  void itAsksForOneModuleAndEndsWithMaven() throws IOException {
    Project project = new Project();
    ProcessBuilder all = Maven.onProject(project.folder(), GOAL);
    ProcessBuilder one = Maven.onProject(project.folder(), GOAL, "-pl", ":dw");
    project
        .file("pom.xml", POM.formatted("all", "<module>dw</module><module>docs</module>"))
        .file("docs/pom.xml", POM.formatted("docs", ""))
        .file("dw/pom.xml", POM.formatted("dw", ""))
        .file("dw/src/test/hivecheck/dw.yaml", "");
    assertThat(Maven.run(all).log()).contains("would leave out the specs of :dw. Pick one module");

    Path log = project.folder().resolve("build.log");
    Process maven = one.redirectOutput(log.toFile()).start();
    List<ProcessHandle> servers;
    try {
      Await.until(
          "the watch is idle",
          () -> !maven.isAlive() || ProjectFiles.readLeniently(log).contains("Watching for"));
      servers = maven.descendants().toList();
    } finally {
      maven.destroy();
    }

    assertThat(log).content().contains("dw.yaml:1:1: the spec is empty");
    assertThat(servers).hasSize(1);
    maven.onExit().join();
    Await.until("the server is gone", () -> servers.get(0).info().command().isEmpty());
  }
}
