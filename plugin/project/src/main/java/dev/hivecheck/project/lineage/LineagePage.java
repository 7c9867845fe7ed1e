package dev.hivecheck.project.lineage;

import dev.hivecheck.core.common.JsonFiles;
import dev.hivecheck.core.common.Templates;
import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.report.Reports.LastCheck;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * {@code lineage.html}: one file that works offline, and lays itself out.
 *
 * @param results those of the report beside it, if there is one
 * @param notes what a reader must know before trusting the graph
 */
public record LineagePage(
    Lineage lineage,
    List<CheckedColumns> checks,
    Optional<List<LastCheck>> results,
    List<String> notes) {
  /** They become one script, in this order. */
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "model.js",
          "paths.js",
          "layout.js",
          "routes.js",
          "boxes.js",
          "diagram.js",
          "viewport.js",
          "parts.js",
          "summary.js",
          "details.js",
          "search.js",
          "main.js");

  public byte[] render() {
    Map<String, Object> page = new HashMap<>(Templates.script(LineagePage.class, SCRIPTS));
    page.put(
        "styles",
        List.of(
            Templates.text(Reports.class, "theme.css"),
            Templates.text(LineagePage.class, "page.css"),
            Templates.text(LineagePage.class, "diagram.css")));
    PageData data = PageData.of(lineage, checks, results.orElse(List.of()));
    // In a script element, only "<" can end the text early.
    page.put("data", JsonFiles.compact(data).replace("<", "\\u003c"));
    page.put("hasReport", results.isPresent());
    page.put("notes", notes);
    return Templates.render(LineagePage.class, "lineage", page);
  }
}
