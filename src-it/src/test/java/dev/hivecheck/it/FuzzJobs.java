package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The jobs in {@code resources/fuzz}, each a spec with its SQL in it. One in {@code slips} says in
 * a comment which traps it must fail. Those lists are model-labelled, from the jobs' SQL.
 */
final class FuzzJobs {
  private static final Path FOLDER = Build.ROOT.resolve("src-it/src/test/resources/fuzz");

  /** Those that every build runs. The others are left to the profile {@code clusters}. */
  static final List<String> QUICK =
      List.of(
          "correct/scalars.yaml",
          "slips/text_table.yaml",
          "slips/split_array.yaml",
          "slips/raw_delimiter.yaml");

  private FuzzJobs() {}

  static Stream<String> others() {
    return Stream.of("correct", "slips")
        .flatMap(kind -> ProjectFiles.find(FOLDER.resolve(kind), "yaml").stream())
        .map(file -> Location.nameOf(file, FOLDER))
        .filter(name -> !QUICK.contains(name));
  }

  static Project projectWith(Stream<String> files) {
    Project project = Project.embedded();
    files.forEach(name -> project.file("src/test/hivecheck/" + name, read(name)));
    return project;
  }

  static void assertFailsJustItsOwnTraps(String name, Project.Run all) {
    Project.Run run = all.ofSpec(name);
    List<String> expected =
        Pattern.compile("# fails: (.*)")
            .matcher(read(name))
            .results()
            .flatMap(found -> Stream.of(found.group(1).split(", ")))
            .toList();

    assertThat(expected.isEmpty()).isEqualTo(name.startsWith("correct/"));
    assertThat(run.namesWith("failed")).as(all.log()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(run.statuses()).as(all.log()).isSubsetOf("passed", "failed");
    if (!expected.contains("plain")) {
      assertThat(run.namesWith("passed")).contains("plain").hasSizeGreaterThan(10);
    }
  }

  private static String read(String name) {
    return ProjectFiles.read(FOLDER.resolve(name), name);
  }
}
