package dev.hivecheck.project.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.project.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextDigestTest {
  @TempDir Path project;

  private String digest() {
    Scripts scripts =
        new Scripts(project, List.of(project.resolve("job.hql")), List.of(), Map.of());
    Lineage.Statement sourced =
        new Lineage.Statement(
            new Location("part.txt", 1, 0),
            "job.hql",
            List.of(),
            List.of(),
            false,
            List.of(),
            Optional.empty());
    return new TextDigest(scripts).with(List.of(sourced));
  }

  @ParameterizedTest
  @CsvSource({"job.hql, true", "part.txt, true", "README.md, false"})
  void itChangesWithAScriptOrWhatThatSources(String file, boolean changes) throws IOException {
    Files.writeString(project.resolve(file), "SELECT 1");
    String before = digest();
    Files.writeString(project.resolve(file), "SELECT 2");

    assertThat(!digest().equals(before)).isEqualTo(changes);
  }
}
