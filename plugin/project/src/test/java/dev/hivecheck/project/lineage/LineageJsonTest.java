package dev.hivecheck.project.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineageJsonTest {
  /** As users stored it with a release. It is never edited; a new format gets a new folder. */
  private static final Path VERSION_1 = Path.of("src/test/resources/released/1");

  @TempDir Path folder;

  @Test
  void formatVersionOneOpensWholeAndIsWrittenAsItWas() {
    LineageJson.write(LineageJson.read(VERSION_1).orElseThrow(), folder);

    assertThat(folder.resolve("lineage.json"))
        .hasSameTextualContentAs(VERSION_1.resolve("lineage.json"));
  }

  @Test
  void theRarerFieldsComeBackToo() {
    Edge filter =
        new Edge(
            List.of(new Vertex(false, "db.a")),
            List.of(new Vertex(true, "db.t.c")),
            true,
            Optional.empty());
    Lineage lineage =
        new Lineage(
            "f",
            "d",
            true,
            List.of(
                new Lineage.Statement(
                    new Location("part.hql", 3, 0),
                    "job.hql",
                    List.of("db.a"),
                    List.of("db.t"),
                    true,
                    List.of(filter),
                    Optional.of("订单 \"x\""))),
            Map.of("db.t", List.of(new Lineage.Column("c", "map<string,int>", true))));

    LineageJson.write(lineage, folder);

    assertThat(LineageJson.read(folder)).hasValue(lineage);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "[]", "{\"nodes\":[]}", "{\"fingerprint\":\"f\",\"statements\":["})
  void anotherToolsFileOrABrokenOneIsNoLineage(String text) {
    ProjectFiles.write(folder.resolve("lineage.json"), text.getBytes(UTF_8));

    assertThat(LineageJson.read(folder)).isEmpty();
  }
}
