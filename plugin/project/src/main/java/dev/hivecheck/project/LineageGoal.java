package dev.hivecheck.project;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.project.lineage.Analysis;
import dev.hivecheck.project.lineage.JsonOrigin;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import dev.hivecheck.project.lineage.LineagePage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The {@code lineage} goal. */
record LineageGoal(Repository repository) {
  void run() {
    Reports reports = repository.context().reports();
    Path folder = reports.folder();
    List<CheckInfo> checks =
        repository.suite().stream().flatMap(Suite::checks).map(Check::info).toList();
    Analysis analysis = repository.analyse();
    Set<String> checked =
        Stream.concat(checks.stream().map(CheckInfo::subject), matchedKeys())
            .flatMap(Subject::qualifiedColumns)
            .collect(toSet());
    Set<String> failedIds = reports.failedIds();
    List<JsonOrigin> gaps =
        JsonOrigin.findIn(analysis).stream()
            .filter(origin -> !checked.contains(origin.target().name()))
            .toList();

    Map<String, String> states = new TreeMap<>();
    checked.forEach(column -> states.put(column, "checked"));
    checks.stream()
        .filter(check -> failedIds.contains(check.name()))
        .flatMap(check -> check.subject().qualifiedColumns())
        .forEach(column -> states.put(column, "failing"));
    gaps.forEach(origin -> states.put(origin.target().name(), "gap"));

    Lineage lineage = analysis.lineage().hiding(repository.secrets());
    Path page = folder.resolve("lineage.html");
    LineageJson.write(lineage, folder);
    ProjectFiles.write(page, LineagePage.render(lineage, analysis.schemas(), states));
    Warnings.ofGaps(
            gaps.stream()
                .map(origin -> new Warnings.Gap(origin.target(), origin.statement().lineage().at()))
                .toList())
        .forEach(repository::warn);
    repository
        .context()
        .listener()
        .info("Drew " + Words.count(lineage.statements().size(), "statement") + " in " + page);
  }

  void redraw() {
    Reports reports = repository.context().reports();
    Set<String> failedIds = reports.failedIds();
    Map<String, String> states = new TreeMap<>();
    repository.suite().stream()
        .flatMap(Suite::checks)
        .map(Check::info)
        .forEach(
            check ->
                check
                    .subject()
                    .qualifiedColumns()
                    .forEach(
                        column ->
                            states.merge(
                                column,
                                failedIds.contains(check.name()) ? "failing" : "checked",
                                (a, b) -> a.equals("failing") ? a : b)));
    ProjectFiles.write(
        reports.folder().resolve("lineage.html"),
        LineagePage.render(LineageJson.read(reports.folder()).orElseThrow(), Map.of(), states));
  }

  /** A key by which rows meet a source's is checked too: a wrong one leaves both rows alone. */
  private Stream<Subject> matchedKeys() {
    return repository
        .tables()
        .filter(table -> table.source().isPresent())
        .map(
            table ->
                new Subject(
                    table.target().table(), table.key().stream().map(Text::value).toList()));
  }
}
