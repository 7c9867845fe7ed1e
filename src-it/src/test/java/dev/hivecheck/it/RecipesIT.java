package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.ProjectFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each job in {@code docs/recipes.md}. Its spec must pass it, and must fail it with the slip
 * that the page names.
 */
class RecipesIT {
  private static final String PAGE =
      ProjectFiles.read(Build.ROOT.resolve("docs/recipes.md"), "recipes.md");

  private record Recipe(String title, String job, String spec, String slip, String right) {
    static Recipe of(String section) {
      String slip = "It fails a job with `%s` for `%s`";
      return new Recipe(
          section.lines().findFirst().orElseThrow(),
          find(section, "```sql\n(.*?);\n```"),
          find(section, "```yaml\n(.*?)```"),
          find(section, slip.formatted("([^`]+)", "[^`]+")),
          find(section, slip.formatted("[^`]+", "([^`]+)")));
    }

    String table() {
      return find(job, "CREATE TABLE (\\w+)");
    }

    Recipe slipped() {
      assertThat(job).containsOnlyOnce(right);
      UnaryOperator<String> renamed =
          text -> text.replaceFirst("(?i)(table:? " + table() + ")\\b", "$1_slip");
      return new Recipe(
          title, renamed.apply(job.replace(right, slip)), renamed.apply(spec), slip, right);
    }

    @Override
    public String toString() {
      return title;
    }
  }

  private static final Map<String, Project.Run> RUNS = new HashMap<>();

  private static String find(String text, String regex) {
    return Pattern.compile(regex, Pattern.DOTALL)
        .matcher(text)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  static Stream<Recipe> recipes() {
    return Stream.of(PAGE.split("\n## ")).skip(1).map(Recipe::of);
  }

  /**
   * A session costs more than a recipe, so all are checked in one run. The slips are left to the
   * quicker method.
   */
  private static Project.Run runAll(String method) {
    TestHive hive = Release.HIVE_4.server();
    String lines =
        ProjectFiles.read(
            Build.ROOT.resolve("src-it/src/test/resources/recipes.tsv"), "recipes.tsv");
    String text =
        hive.load(
            "recipes_log",
            "line string, received_at timestamp, dt string",
            lines.replace('\t', '\1').lines());
    hive.once(find(PAGE, "```sql\n(.*?);\n```"), "INSERT INTO log SELECT * FROM " + text);
    Project project = hive.project(method).set("threads", 1).set("var.dt", "2026-12-31");
    Stream<Recipe> slips = method.equals("udf") ? recipes().map(Recipe::slipped) : Stream.of();
    for (Recipe recipe : Stream.concat(recipes(), slips).toList()) {
      hive.once(recipe.job());
      project.file("src/test/hivecheck/" + recipe.table() + ".yaml", recipe.spec());
    }
    return project.verify();
  }

  private static Project.Run run(Recipe recipe, String method) {
    return RUNS.computeIfAbsent(method, RecipesIT::runAll).ofSpec(recipe.table() + ".yaml");
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void theSpecPassesItsJobAndFailsTheSlip(Recipe recipe) {
    for (String method : List.of("udf", "sql")) {
      Project.Run run = run(recipe, method);
      assertThat(run.statuses()).as(run.log()).containsExactly("passed");
      assertThat(run.checks().map(check -> check.get("clientRows").asInt()))
          .as("suspects")
          .containsOnly(0);
    }
    Project.Run slipped = run(recipe.slipped(), "udf");
    assertThat(slipped.statuses()).as(slipped.log()).containsExactly("failed");
  }
}
