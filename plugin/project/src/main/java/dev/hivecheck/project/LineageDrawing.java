package dev.hivecheck.project;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.run.GoalContext;
import dev.hivecheck.project.lineage.CheckedColumns;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import dev.hivecheck.project.lineage.LineagePage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws {@code lineage.html} from {@code lineage.json}, the specs and the last report. */
final class LineageDrawing {
  private static final String GOAL = "\"mvn compile hivecheck:lineage\"";

  private LineageDrawing() {}

  /** Returns the page's file. */
  static Path draw(GoalContext context) {
    Reports reports = context.reports();
    Optional<Lineage> stored = LineageJson.read(reports.folder());
    Lineage lineage = stored.orElse(Lineage.NONE);
    List<CheckedColumns> checks = List.of();
    List<String> notes = new ArrayList<>();
    if (stored.isEmpty()) {
      notes.add("These are only the tables that the specs check. For the graph, run " + GOAL + ".");
    } else if (lineage.setupOnly()) {
      notes.add(
          "Only the scripts of the specs' setup were traced; any other part of the graph is older."
              + " For all of it, run "
              + GOAL
              + ".");
    }
    try {
      Repository repository = Repository.read(context);
      checks = repository.checks(lineage);
      if (stored.isPresent() && !repository.hasTextOf(lineage)) {
        notes.add(
            "The scripts have changed since this graph was made. To update it, run " + GOAL + ".");
      }
    } catch (HivecheckException unreadable) {
      notes.add(
          "The specs or the scripts cannot be read, so no column counts as checked, and the graph"
              + " may be out of date.");
    }
    return reports.writeLineagePage(
        new LineagePage(
                lineage,
                checks,
                reports.hasReport() ? Optional.of(reports.lastChecks()) : Optional.empty(),
                notes)
            .render());
  }
}
