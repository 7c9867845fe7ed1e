package dev.hivecheck.core.suite;

import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One spec file.
 *
 * @param name the file, as messages name it
 * @param session SET and ADD JAR statements
 */
public record Spec(
    String name,
    Variables variables,
    List<Text> session,
    List<SetupStep> setup,
    List<Entry> entries) {
  /**
   * A table entry with its checks.
   *
   * @param checks those that are to run
   * @param declared all that the spec lists, which shape the entry whether they run or not
   */
  public record Entry(TableEntry table, List<Check> checks, List<Check> declared) {}

  /** This spec with only some checks to run. */
  Spec only(Predicate<Check> wanted) {
    Stream<Entry> narrowed =
        entries.stream()
            .map(
                entry ->
                    new Entry(
                        entry.table(),
                        entry.checks().stream().filter(wanted).toList(),
                        entry.declared()));
    return new Spec(
        name,
        variables,
        session,
        setup,
        narrowed.filter(entry -> !entry.checks().isEmpty()).toList());
  }

  /** The HiveQL files that {@code setup} runs. */
  public Stream<Path> scripts() {
    return setup.stream().filter(SetupStep.Script.class::isInstance).map(SetupStep::file);
  }

  public Stream<Check> checks() {
    return entries.stream().flatMap(entry -> entry.checks().stream());
  }
}
