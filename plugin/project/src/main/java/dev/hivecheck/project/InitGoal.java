package dev.hivecheck.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.Connections;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.project.init.Draft;
import dev.hivecheck.project.init.FromDatabase;
import dev.hivecheck.project.init.FromScripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The {@code init} goal. It never overwrites. */
record InitGoal(GoalContext context) {
  void run() {
    Options options = context.options();
    Optional<String> database = options.database();
    Path specs = options.specs();
    Path file =
        ProjectFiles.ending(specs).matches("ya?ml")
            ? specs
            : specs.resolve(
                database.orElse("jobs").toLowerCase(Locale.ROOT).replaceAll("\\W", "_") + ".yaml");
    String name = Location.nameOf(file, options.project());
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
                            Repository.read(context).analyse(),
                            options.project(),
                            file.resolveSibling(""),
                            options.variables())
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
    context
        .listener()
        .info("Wrote " + name + ". Read it, follow its comments, and run: mvn verify");
  }

  private Draft fromDatabase(String database) {
    if (context.options().embedded()) {
      throw new HivecheckException(
          "hivecheck.database names a database of a cluster; pass"
              + " -Dhivecheck.url=jdbc:hive2://host:10000 too");
    }
    try (Connections cluster = new Connections(context.engines().cluster())) {
      return new FromDatabase(cluster.engine(), cluster.open(), context.listener()).draft(database);
    }
  }
}
