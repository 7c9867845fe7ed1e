package dev.hivecheck.project;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Secrets;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.sandbox.Sandbox;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.core.spec.HiddenVariables;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.TableChecks;
import dev.hivecheck.core.spec.TableSpec;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.project.lineage.Analysis;
import dev.hivecheck.project.lineage.LineageBuilder;
import dev.hivecheck.project.script.Scripts;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project's scripts, and its specs if it has any. */
record Repository(GoalContext context, Optional<Suite> suite) {
  static Repository read(GoalContext context) {
    boolean hasSpecs = !Suite.files(context.options().specs()).isEmpty();
    return new Repository(
        context, hasSpecs ? Optional.of(context.suite(Suite.Use.OFFLINE)) : Optional.empty());
  }

  Stream<TableSpec> tables() {
    return suite.stream()
        .flatMap(all -> all.specs().stream())
        .flatMap(spec -> spec.tables().stream())
        .map(TableChecks::table);
  }

  private Map<String, String> variables() {
    Map<String, String> variables = new TreeMap<>(suite.map(Suite::variables).orElse(Map.of()));
    variables.putAll(context.options().variables());
    return variables;
  }

  /** The values of all variables but those that a spec names a table or a partition by. */
  Secrets secrets() {
    return new Secrets(HiddenVariables.of(new Variables(variables()), tables()).standIns());
  }

  Scripts scripts() {
    return Scripts.find(context.options().project(), context.options().scripts(), variables());
  }

  /**
   * Analyses the scripts, and warns of each statement that it could not. No script runs on a
   * cluster: one is only asked to describe tables.
   */
  Analysis analyse() {
    Options options = context.options();
    Scripts scripts = scripts();
    if (scripts.files().isEmpty()) {
      throw new HivecheckException(
          "There is no .sql or .hql file in "
              + Location.nameOf(options.scripts(), options.project())
              + "; set hivecheck.scripts to the folder of the project's HiveQL");
    }
    Analysis analysis;
    try (ClusterTables cluster =
        new ClusterTables(
            options.hasCluster() ? Optional.of(context.engines().cluster()) : Optional.empty())) {
      analysis = analyse(scripts, cluster);
    }
    if (!analysis.unsetVariables().isEmpty()) {
      warn(
          "These variables have no value, so their names stand in: "
              + Words.list(analysis.unsetVariables())
              + ". Set them with -Dhivecheck.var.NAME=...");
    }
    analysis
        .lineage()
        .statements()
        .forEach(
            statement ->
                statement
                    .problem()
                    .ifPresent(
                        problem -> warn(statement.at() + ": no column lineage: " + problem)));
    return analysis;
  }

  /**
   * In a sandbox of its own, so that no table that a check reads is touched. Its tables are empty,
   * so its errors can quote no data.
   */
  Analysis analyse(Scripts scripts, ClusterTables cluster) {
    try (Sandbox sandbox = context.engines().sandbox(true)) {
      return LineageBuilder.analyse(scripts, sandbox, cluster::describe);
    }
  }

  void warn(String message) {
    context.listener().say(Console.Level.WARN, message);
  }
}
