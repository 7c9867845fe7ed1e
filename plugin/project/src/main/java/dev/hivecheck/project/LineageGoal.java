package dev.hivecheck.project;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.Words;
import dev.hivecheck.project.lineage.Analysis;
import dev.hivecheck.project.lineage.CheckedColumns;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import java.nio.file.Path;
import java.util.Set;

/** The {@code lineage} goal. */
record LineageGoal(Repository repository) {
  void run() {
    Analysis analysis = repository.analyse();
    Lineage lineage = analysis.lineage().hiding(repository.secrets());
    LineageJson.write(lineage, repository.context().reports().folder());
    Path page = LineageDrawing.draw(repository.context());

    Set<String> checked =
        repository.checks(lineage).stream()
            .flatMap(CheckedColumns::qualifiedColumns)
            .collect(toSet());
    Warnings.ofGaps(
            analysis.jsonOrigins().stream()
                .filter(origin -> !checked.contains(origin.column().name()))
                .toList())
        .forEach(repository::warn);
    repository
        .context()
        .listener()
        .info("Drew " + Words.count(lineage.statements().size(), "statement") + " in " + page);
  }
}
