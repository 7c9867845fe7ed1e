package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.Hivecheck;
import dev.hivecheck.core.api.Gate;
import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.api.RunListener;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** hivecheck as another build tool, or a user's test, would call it: by its API alone. */
class ApiIT {
  @Test
  void aFailureIsTracedWhileItsTablesStayWhereTheyAre() {
    Path folder =
        new Project()
            .file(
                "src/main/hive/job.hql",
                """
                CREATE TABLE raw AS SELECT '{"a":"1,2"}' AS j;
                CREATE TABLE events AS SELECT j, map('a', split(get_json_object(j, '$.a'), ',')[0]) AS m FROM raw;
                """)
            .spec(
                "setup: [../../main/hive/job.hql]\n"
                    + "tables: [{table: events, pairs: [{json: j, map: m}]}]")
            .folder();
    List<CheckResult> told = new ArrayList<>();
    RunListener listener =
        new RunListener() {
          @Override
          public void print(Level level, String line) {}

          @Override
          public void checkFinished(CheckResult result) {
            told.add(result);
          }
        };
    Hivecheck hivecheck =
        new Hivecheck(Options.of(folder, Map.of("url", "embedded")), listener, Build::resolve);

    RunResult result = hivecheck.verify();

    assertThat(hivecheck.summary(Gate.VERIFY, result))
        .startsWith("1 check: 1 failed. The reports are in ");
    assertThat(told).isEqualTo(result.checks());
    assertThat(told.get(0).provenance().orElseThrow().writtenBy())
        .map(Location::toString)
        .containsExactly("src/main/hive/job.hql:2");
    assertThat(ProjectFiles.find(folder.resolve("target/hivecheck-embedded/1/files"), ""))
        .as("the rows that were checked")
        .filteredOn(file -> file.getParent().endsWith("events"))
        .map(ProjectFiles::readLeniently)
        .anyMatch(rows -> rows.contains("1,2"));
  }
}
