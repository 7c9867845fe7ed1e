package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.Templates;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code report.html}: one file that works offline. Its script adds only the filter, since some CI
 * servers run none.
 */
final class HtmlReport {
  /** A status that the filter can turn off. */
  record Choice(Status status, String count) {}

  private HtmlReport() {}

  /** {@code folder} is where the page will lie. */
  static byte[] render(RunResult run, Path folder) {
    Map<String, Object> page =
        frame(
            run,
            run.checks().isEmpty() ? "No check ran" : CheckText.summary(run),
            Stream.concat(
                    run.server().stream(),
                    run.variables().entrySet().stream().map(Object::toString))
                .collect(joining(" · ")));
    // The grid says all that there is to say of a day that has passed.
    List<CheckResult> shown =
        run.checks().stream()
            .filter(check -> check.info().iteration().isOnce() || check.status() != Status.PASSED)
            .sorted(Comparator.comparing(CheckResult::status).reversed())
            .toList();
    Map<Boolean, List<HtmlCheck>> passed =
        shown.stream()
            .map(check -> new HtmlCheck(check, folder))
            .collect(Collectors.partitioningBy(check -> check.status() == Status.PASSED));
    page.put("faults", passed.get(false));
    page.put("passed", passed.get(true));
    page.put(
        "choices",
        shown.stream()
            .collect(groupingBy(CheckResult::status, LinkedHashMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(each -> new Choice(each.getKey(), Words.number(each.getValue())))
            .toList());
    page.put("grids", HtmlGrid.of(run.checks()));
    page.putAll(Templates.script(HtmlReport.class, List.of("filter.js")));
    page.put("style", Templates.text(HtmlReport.class, "report.css"));
    page.put("lineage", true);
    return Templates.render(HtmlReport.class, "report", page);
  }

  /** What the head and the heading of any report need. */
  static Map<String, Object> frame(RunResult run, String summary, String about) {
    return new HashMap<>(
        Map.of(
            "status",
            run.status(),
            "summary",
            summary,
            "about",
            Words.printable(about),
            "message",
            run.message().map(Words::printable),
            "theme",
            Templates.text(HtmlReport.class, "theme.css")));
  }

  /** The page for a folder below its own. A user's text has no bare quote, so only links change. */
  static String movedDown(String page) {
    return page.replaceAll(
        "href=\"(" + RowFolder.SCRIPTS + "|" + RowFolder.SHEETS + ")/", "href=\"../$1/");
  }

  /** The end of a link to the element with this id. */
  static String fragment(String id) {
    return "#" + java.net.URLEncoder.encode(id, UTF_8).replace("+", "%20");
  }
}
