package dev.hivecheck.core.run;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.lineage.Analyser;
import dev.hivecheck.core.lineage.Graph;
import dev.hivecheck.core.lineage.Lineage;
import dev.hivecheck.core.lineage.LineageJson;
import dev.hivecheck.core.lineage.Scripts;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.server.EmbeddedHive;
import dev.hivecheck.core.suite.Spec;
import dev.hivecheck.core.suite.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells a failing check where its columns come from. Trouble with lineage never changes a verdict.
 */
final class Provenances {
  static final String FILE = "lineage.json";

  private final Settings settings;
  private final Suite suite;
  private final Console console;
  private final Optional<EmbeddedHive> embedded;
  private Optional<Graph> graph = Optional.empty();
  private boolean tried;

  /** Without an embedded Hive that runs anyway, only a stored lineage is used. */
  Provenances(Settings settings, Suite suite, Console console, Optional<EmbeddedHive> embedded) {
    this.suite = suite;
    this.settings = settings;
    this.console = console;
    this.embedded = embedded;
  }

  /** Whether {@link #explain} might now empty the embedded Hive's warehouse. */
  boolean mayNeedTheWarehouse() {
    return embedded.isPresent() && !tried;
  }

  CheckResult explain(CheckResult check) {
    if (!check.foundFault()) {
      return check;
    }
    try {
      if (!tried) {
        tried = true;
        graph = load().map(Graph::new);
      }
      return check.with(
          graph.flatMap(
              known -> known.provenance(check.heading().subject(), mayHaveRunFor(check))));
    } catch (RuntimeException e) {
      console.info("No lineage is shown: " + e.getMessage());
      return check;
    }
  }

  /**
   * The embedded Hive has run the spec's setup and nothing else. A cluster may have run anything.
   */
  private Predicate<Lineage.Statement> mayHaveRunFor(CheckResult check) {
    Set<String> ran =
        suite.specs().stream()
            .filter(spec -> spec.name().equals(check.heading().at().file()))
            .flatMap(Spec::scripts)
            .map(file -> Location.nameOf(file, settings.project()))
            .collect(toSet());
    return statement ->
        embedded.isEmpty()
            || ran.contains(statement.script())
            || ran.contains(statement.at().file());
  }

  private Optional<Lineage> load() {
    Scripts jobs = DrawLineage.scripts(settings);
    Path file = settings.reports().folder().resolve(FILE);
    if (jobs.files().isEmpty()) {
      return Optional.empty();
    }
    Scripts scripts =
        embedded.isEmpty() ? jobs : jobs.with(suite.specs().stream().flatMap(Spec::scripts));
    String fingerprint = scripts.fingerprint();
    Optional<Lineage> stored =
        Optional.of(file)
            .filter(Files::exists)
            .map(ProjectFiles::readLeniently)
            .filter(text -> text.contains('"' + fingerprint + '"'))
            .map(LineageJson::read);
    return stored.or(
        () ->
            embedded.map(
                hive -> {
                  console.info("Tracing the lineage of the failing columns");
                  Lineage made =
                      Analyser.analyse(scripts, hive, DrawLineage::noCluster)
                          .lineage()
                          .hiding(DrawLineage.secrets(settings, DrawLineage.specs(settings)));
                  ProjectFiles.write(file, LineageJson.write(made));
                  return made;
                }));
  }
}
