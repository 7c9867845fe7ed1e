package dev.hivecheck.core.run;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.Secrets;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Subject;
import dev.hivecheck.core.lineage.Analyser;
import dev.hivecheck.core.lineage.Analysis;
import dev.hivecheck.core.lineage.JsonOrigin;
import dev.hivecheck.core.lineage.Lineage;
import dev.hivecheck.core.lineage.LineageJson;
import dev.hivecheck.core.lineage.LineagePage;
import dev.hivecheck.core.lineage.Scripts;
import dev.hivecheck.core.server.EmbeddedHive;
import dev.hivecheck.core.spec.HiddenVariables;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.core.suite.Spec;
import dev.hivecheck.core.suite.Suite;
import dev.hivecheck.core.yaml.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The {@code lineage} goal. No script ever runs on a cluster: one is only asked to describe tables.
 */
public record DrawLineage(Settings settings, Host host) {
  public void run() {
    settings.requireKnown();
    Path folder = settings.reports().folder();
    Optional<Suite> suite = specs(settings);
    List<Heading> checks = suite.stream().flatMap(Suite::checks).map(Check::heading).toList();
    Analysis analysis = analyse(settings, host, scripts(settings, suite));
    Set<String> checked =
        Stream.concat(
                checks.stream().map(Heading::subject),
                suite.stream().flatMap(DrawLineage::matchedKeys))
            .flatMap(Subject::qualifiedColumns)
            .collect(toSet());
    Set<String> failedIds = settings.reports().failedIds();
    Map<String, String> states = new TreeMap<>();
    List<JsonOrigin> gaps =
        JsonOrigin.findIn(analysis).stream()
            .filter(origin -> !checked.contains(origin.target().name()))
            .toList();
    checked.forEach(column -> states.put(column, "checked"));
    checks.stream()
        .filter(check -> failedIds.contains(check.id()))
        .flatMap(check -> check.subject().qualifiedColumns())
        .forEach(column -> states.put(column, "failing"));
    gaps.forEach(origin -> states.put(origin.target().name(), "gap"));
    Lineage lineage = analysis.lineage().hiding(secrets(settings, suite));
    ProjectFiles.write(folder.resolve(Provenances.FILE), LineageJson.write(lineage));
    ProjectFiles.write(
        folder.resolve("lineage.html"), LineagePage.render(lineage, analysis.schemas(), states));

    Console console = host.console();
    gaps.stream()
        .map(
            origin ->
                origin.target().name()
                    + " is made from JSON ("
                    + origin.statement().lineage().at()
                    + "), and no spec checks it")
        .distinct()
        .forEach(line -> console.say(Console.Level.WARN, line));
    console.info(
        "Drew "
            + Words.count(analysis.lineage().statements().size(), "statement")
            + " in "
            + folder.resolve("lineage.html"));
  }

  /** A key by which rows meet a source's is checked too: a wrong one leaves both rows alone. */
  private static Stream<Subject> matchedKeys(Suite suite) {
    return suite.specs().stream()
        .flatMap(spec -> spec.entries().stream())
        .filter(entry -> entry.table().source().isPresent())
        .map(Spec.Entry::table)
        .map(
            table ->
                new Subject(
                    table.target().table(), table.key().stream().map(Text::value).toList()));
  }

  /** The specs, in a project that has any. */
  static Optional<Suite> specs(Settings settings) {
    Suite.Request request = settings.suite(Suite.Use.OFFLINE);
    return Suite.files(request.specs()).isEmpty()
        ? Optional.empty()
        : Optional.of(Suite.read(request));
  }

  /** The values of all variables but those that a spec names a table or a partition by. */
  static Secrets secrets(Settings settings, Optional<Suite> suite) {
    Stream<Relation> relations =
        suite.stream()
            .flatMap(all -> all.specs().stream())
            .flatMap(spec -> spec.entries().stream())
            .flatMap(entry -> entry.table().relations());
    return new Secrets(
        HiddenVariables.of(new Variables(variables(settings, suite)), relations).standIns());
  }

  private static Map<String, String> variables(Settings settings, Optional<Suite> suite) {
    Map<String, String> variables = new TreeMap<>(suite.map(Suite::variables).orElse(Map.of()));
    variables.putAll(settings.variables());
    return variables;
  }

  static Scripts scripts(Settings settings) {
    return scripts(settings, specs(settings));
  }

  private static Scripts scripts(Settings settings, Optional<Suite> suite) {
    return Scripts.find(settings.project(), settings.scripts(), variables(settings, suite));
  }

  /** Analyses the scripts, and warns of each statement that it could not. */
  static Analysis analyse(Settings settings, Host host, Scripts scripts) {
    if (scripts.files().isEmpty()) {
      throw new HivecheckException(
          "There is no .sql or .hql file in "
              + Location.nameOf(settings.scripts(), settings.project())
              + "; set hivecheck.scripts to the folder of the project's HiveQL");
    }
    boolean hasCluster = settings.get("url").isPresent() && !settings.embedded();
    Analysis analysis;
    try (EmbeddedHive hive =
            new EmbeddedHive(
                host,
                settings.project(),
                settings.embeddedFolder(),
                settings.timeout(),
                host.console());
        Workbench cluster = hasCluster ? new Workbench(settings, host) : null) {
      analysis =
          Analyser.analyse(
              scripts, hive, cluster == null ? DrawLineage::noCluster : cluster::describe);
    }
    if (!analysis.unsetVariables().isEmpty()) {
      host.console()
          .say(
              Console.Level.WARN,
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
                        problem ->
                            host.console()
                                .say(
                                    Console.Level.WARN,
                                    statement.at() + ": no column lineage: " + problem)));
    return analysis;
  }

  @SuppressWarnings("DoNotCallSuggester") // It stands in for a cluster's catalog.
  static Schema noCluster(TableName table) {
    throw new HivecheckException("there is no cluster to ask; add its DDL, or set hivecheck.url");
  }
}
