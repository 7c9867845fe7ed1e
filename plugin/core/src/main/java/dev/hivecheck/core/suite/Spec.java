package dev.hivecheck.core.suite;

import dev.hivecheck.core.Secrets;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.spec.HiddenVariables;
import dev.hivecheck.core.spec.SessionStatement;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Text;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    HiddenVariables hidden,
    List<Text> session,
    List<SetupStep> setup,
    List<Entry> entries) {
  /** A table entry and all the checks that it lists. */
  public record Declared(TableEntry table, List<Check> checks) {}

  /**
   * A table entry with its checks.
   *
   * @param checks those that are to run
   * @param declared all that the spec lists, which shape the entry whether they run or not
   * @param marked the same without the hidden variables' values, for SQL that people will see
   */
  public record Entry(List<Check> checks, Declared declared, Declared marked) {
    public TableEntry table() {
      return declared.table();
    }
  }

  public Variables variables() {
    return hidden.all();
  }

  public Secrets secrets() {
    Map<String, String> standIns = new HashMap<>(hidden.standIns());
    session.stream()
        .map(statement -> SessionStatement.valueOf(statement.value()))
        .filter(value -> !value.matches("(?i)true|false") && !hidden.shown().containsValue(value))
        .forEach(value -> standIns.putIfAbsent(value, Secrets.HIDDEN));
    return new Secrets(standIns);
  }

  /** This spec with only some checks to run. */
  Spec only(Predicate<Check> wanted) {
    Stream<Entry> narrowed =
        entries.stream()
            .map(
                entry ->
                    new Entry(
                        entry.checks().stream().filter(wanted).toList(),
                        entry.declared(),
                        entry.marked()));
    return new Spec(
        name, hidden, session, setup, narrowed.filter(entry -> !entry.checks().isEmpty()).toList());
  }

  /** The HiveQL files that {@code setup} runs. */
  public Stream<Path> scripts() {
    return setup.stream().filter(SetupStep.Script.class::isInstance).map(SetupStep::file);
  }

  public Stream<Check> checks() {
    return entries.stream().flatMap(entry -> entry.checks().stream());
  }
}
