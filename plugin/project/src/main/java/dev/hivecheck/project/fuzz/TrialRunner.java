package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.toCollection;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.engine.EngineException;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.sandbox.UnstorableRowsException;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Replay;
import dev.hivecheck.project.fuzz.judge.DocumentJudge;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * Runs a job on some documents, each time in an empty warehouse.
 *
 * @param file where the documents wait to be loaded
 */
record TrialRunner(
    Spec spec,
    Setup setup,
    Intake intake,
    Map<String, String> partition,
    DocumentJudge judge,
    Path file) {
  Trial run(List<Document> documents) {
    try {
      intake.replay().run(setup, () -> load(documents));
      try (Session session = setup.sessions().get()) {
        return judge.judge(
            documents,
            (values, from) -> setup.sandbox().read(values, from, Integer.MAX_VALUE, session));
      }
    } catch (UnstorableRowsException e) {
      return without(e.lines(), documents);
    } catch (Replay.FailedStatement e) {
      return thrown(e, Optional.of(e.at()));
    } catch (EngineException e) {
      // A view, or a SerDe, does its work as the rows are read.
      EngineException.rethrowIfDisconnected(e);
      return thrown(e, Optional.empty());
    } finally {
      FileUtils.deleteQuietly(file.toFile());
    }
  }

  private Trial thrown(HivecheckException error, Optional<Location> at) {
    return Trial.failed(Fault.of("the job throws. " + Setup.messageOf(error, spec), at));
  }

  private void load(List<Document> documents) {
    ProjectFiles.writeLines(
        file, line -> documents.forEach(document -> document.lines().forEach(line)));
    Location at = judge.job().input().at();
    Map<Text, Text> values = new LinkedHashMap<>();
    partition.forEach((column, value) -> values.put(new Text(column, at), new Text(value, at)));
    setup.load(new SetupStep.Load(file, intake.table().table(), values, at));
  }

  /**
   * A table that cuts its documents has a fault. But what a column cannot hold, no job will ever
   * meet.
   */
  private Trial without(List<Integer> lostLines, List<Document> documents) {
    List<Document> byLine =
        documents.stream()
            .flatMap(document -> document.lines().stream().map(line -> document))
            .toList();
    Set<Document> lost =
        lostLines.stream()
            .map(line -> byLine.get(line - 1))
            .collect(toCollection(LinkedHashSet::new));
    List<Document> others =
        documents.stream().filter(document -> !lost.contains(document)).toList();
    Trial rest =
        others.isEmpty() ? new Trial(Map.of(), Map.of(), Optional.empty(), List.of()) : run(others);
    Map<Document, Fault> faults = new LinkedHashMap<>(rest.faults());
    Fault cut =
        Fault.of(
            "the storage of "
                + intake.table().table()
                + " cannot hold the document, as when a text table has it cut at a delimiter",
            intake.replay().definition());
    lost.stream()
        .filter(document -> !document.isTrappedByColumn())
        .forEach(document -> faults.put(document, cut));
    return new Trial(rest.rows(), faults, rest.unexplained(), rest.gaps());
  }
}
