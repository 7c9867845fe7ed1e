package dev.hivecheck.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.init.Draft;
import dev.hivecheck.core.init.FromDatabase;
import dev.hivecheck.core.init.FromScripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The {@code init} goal. It never overwrites. */
public record Init(Settings settings, Host host) {
  public void run() {
    settings.requireKnown();
    Optional<String> database = settings.get("database");
    Path specs = settings.suite().specs();
    Path file =
        ProjectFiles.ending(specs).matches("ya?ml")
            ? specs
            : specs.resolve(
                database.orElse("jobs").toLowerCase(Locale.ROOT).replaceAll("\\W", "_") + ".yaml");
    String name = Location.nameOf(file, settings.project());
    if (Files.exists(file)) {
      throw new HivecheckException(
          name
              + " exists, and init never overwrites; move it away, or set hivecheck.specs to"
              + " another file");
    }
    Draft draft =
        database
            .map(this::fromDatabase)
            .orElseGet(
                () ->
                    new FromScripts(
                            DrawLineage.analyse(settings, host, DrawLineage.scripts(settings)),
                            settings.project(),
                            file.resolveSibling(""),
                            settings.variables())
                        .draft());
    if (draft.isEmpty()) {
      throw new HivecheckException(
          database
              .map(
                  found ->
                      "No table in "
                          + found
                          + " has JSON beside columns that match it; without hivecheck.database,"
                          + " init reads the project's HiveQL")
              .orElse(
                  "No script takes a column from JSON with get_json_object or json_tuple; with"
                      + " -Dhivecheck.database=NAME, init looks at a cluster's rows"));
    }
    ProjectFiles.write(file, draft.yaml().getBytes(UTF_8));
    host.console().info("Wrote " + name + ". Read it, follow its comments, and run: mvn verify");
  }

  private Draft fromDatabase(String database) {
    if (settings.embedded()) {
      throw new HivecheckException(
          "hivecheck.database names a database of a cluster; pass"
              + " -Dhivecheck.url=jdbc:hive2://host:10000 too");
    }
    try (Workbench bench = new Workbench(settings, host)) {
      return new FromDatabase(bench.plainSession(), host.console()).draft(database);
    }
  }
}
