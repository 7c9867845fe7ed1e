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
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.TableChecks;
import dev.hivecheck.core.spec.TableSpec;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.project.lineage.Analysis;
import dev.hivecheck.project.lineage.CheckedColumns;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageBuilder;
import dev.hivecheck.project.lineage.TextDigest;
import dev.hivecheck.project.script.Script;
import dev.hivecheck.project.script.Scripts;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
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

  private Stream<Spec> specs() {
    return suite.stream().flatMap(all -> all.specs().stream());
  }

  List<CheckedColumns> checks(Lineage lineage) {
    return suite.map(all -> CheckedColumns.of(all, lineage)).orElse(List.of());
  }

  Stream<TableSpec> tables() {
    return specs().flatMap(spec -> spec.tables().stream()).map(TableChecks::table);
  }

  private Map<String, String> variables() {
    Map<String, String> variables = new TreeMap<>(suite.map(Suite::variables).orElse(Map.of()));
    variables.putAll(context.options().variables());
    return variables;
  }

  /** The values of all variables but those that a spec names a table or a partition by. */
  Secrets secrets() {
    Map<String, String> standIns = new HashMap<>();
    specs().forEach(spec -> standIns.putAll(spec.stepStandIns()));
    standIns.putAll(HiddenVariables.of(new Variables(variables()), tables()).standIns());
    return new Secrets(standIns);
  }

  Scripts scripts() {
    return scripts(new ScriptFinder(context.options()).find());
  }

  /** Those of the specs' {@code setup}, and no others. */
  Scripts setupScripts() {
    return scripts(List.of());
  }

  /** Those that a lineage covers, as they are now. */
  Scripts scriptsOf(Lineage lineage) {
    return lineage.setupOnly() ? setupScripts() : scripts();
  }

  /** Whether those scripts still have the text that it was made from. */
  boolean hasTextOf(Lineage lineage) {
    return new TextDigest(scriptsOf(lineage))
        .with(lineage.statements())
        .equals(lineage.textDigest());
  }

  private Scripts scripts(List<Path> found) {
    Path project = context.options().project();
    // With forEach a spec is there once for each value, and one is enough.
    Map<String, Spec> firstByName = new LinkedHashMap<>();
    specs().forEach(spec -> firstByName.putIfAbsent(spec.name(), spec));
    List<Script> named =
        firstByName.values().stream()
            .flatMap(Spec::scripts)
            .flatMap(step -> Script.of(step, project))
            .toList();
    return new Scripts(project, found, named, variables());
  }

  Scripts requireScripts() {
    Options options = context.options();
    Scripts scripts = scripts();
    if (scripts.all().isEmpty()) {
      throw new HivecheckException(
          "There is no script ("
              + String.join(", ", SetupStep.SCRIPT_ENDINGS)
              + ") in "
              + options
                  .scripts()
                  .map(folder -> Location.nameOf(folder, options.project()))
                  .orElse(options.project() + " that git does not ignore")
              + "; set hivecheck.scripts to the folder of the project's scripts");
    }
    return scripts;
  }

  /** No script runs on a cluster: one is only asked to describe tables. */
  ClusterTables clusterTables() {
    return new ClusterTables(
        context.options().hasCluster()
            ? Optional.of(context.engines().cluster())
            : Optional.empty());
  }

  /** Analyses the scripts, and warns of the statements that it could not. */
  Analysis analyse() {
    Scripts scripts = requireScripts();
    Analysis analysis;
    try (ClusterTables cluster = clusterTables()) {
      analysis = analyse(scripts, cluster);
    }
    if (!analysis.unsetVariables().isEmpty()) {
      warn(
          "These variables have no value, so their names stand in: "
              + Words.list(analysis.unsetVariables())
              + ". Set them with -Dhivecheck.var.NAME=...");
    }
    Warnings.ofProblems(analysis.lineage().hiding(secrets())).forEach(this::warn);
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
