package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.partitioningBy;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import dev.hivecheck.project.fuzz.job.SourceLines;
import dev.hivecheck.project.fuzz.job.UnfeedableException;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fuzzes one job: a plain document first, then every trap, and then smaller forms of those that
 * fail.
 */
record JobFuzzer(
    Job job,
    Intake intake,
    Documents documents,
    SourceLines lines,
    Function<List<Document>, Trial> runner,
    FixtureFiles fixtures,
    Console console) {
  FuzzedJob.Fed run() {
    Document plain = documents.plain();
    Set<Trap> off = job.item().table().skippedTraps();
    Map<Boolean, List<Document>> byOff =
        documents.trapped().stream()
            .collect(partitioningBy(document -> off.contains(document.trap())));
    List<Trap> skipped = traps(byOff.getOrDefault(true, List.of()).stream());
    return tryPlain(plain)
        .map(fault -> failedPlain(plain, fault, skipped))
        .orElseGet(() -> tryTraps(plain, byOff.getOrDefault(false, List.of()), skipped));
  }

  private FuzzedJob.Fed failedPlain(Document plain, Fault fault, List<Trap> skipped) {
    FailedTrap failed = new FailedTrap(Map.of(plain, fault));
    // With no trap there is no control, so only a column can tell that a smaller one fails alike.
    Shrinker.Example example =
        fault.columns().isEmpty()
            ? failed.mostTelling()
            : new Shrinker(documents, runner, List.of(), any -> false)
                .shrink(List.of(failed.mostTelling()))
                .get(0);
    return new FuzzedJob.Fed(
        1,
        List.of(),
        List.of(report(failed, example)),
        List.of(),
        skipped,
        fixtures.write(List.of(plain)));
  }

  private FuzzedJob.Fed tryTraps(Document plain, List<Document> trapped, List<Trap> skipped) {
    Search search =
        new Search(runner, plain, line -> console.info(job.item().table().name() + ": " + line));
    search.run(trapped);
    List<FailedTrap> failed = FailedTrap.among(search.faults());
    List<Shrinker.Example> examples =
        new Shrinker(documents, runner, search.faults().keySet(), search::isIsolated)
            .shrink(failed.stream().map(FailedTrap::mostTelling).toList());

    List<Trap> failing = traps(search.faults().keySet().stream());
    Stream<Document> judged =
        Stream.concat(Stream.of(plain), trapped.stream().filter(search::hasJudged));
    Stream<Document> unjudged =
        trapped.stream()
            .filter(document -> !search.hasJudged(document) && !document.isTrappedByColumn());
    Predicate<Document> hasNotFailed = document -> !failing.contains(document.trap());
    // With the plain one, each of the spec's paths is in some row of the fixture.
    List<Document> kept =
        Stream.concat(Stream.of(plain), examples.stream().map(Shrinker.Example::document))
            .distinct()
            .toList();
    return new FuzzedJob.Fed(
        1 + trapped.size(),
        traps(judged.filter(hasNotFailed)),
        IntStream.range(0, failed.size())
            .mapToObj(i -> report(failed.get(i), examples.get(i)))
            .toList(),
        traps(unjudged.filter(hasNotFailed)),
        skipped,
        failed.isEmpty() ? Optional.empty() : fixtures.write(kept));
  }

  private FuzzedJob.Failure report(FailedTrap failed, Shrinker.Example example) {
    return failed.report(example, fixtures.shown(example.document()), lines);
  }

  /**
   * Throws unless the document reaches the checks whole, since nothing could be told of the job.
   */
  private Optional<Fault> tryPlain(Document plain) {
    Trial trial = runner.apply(List.of(plain));
    Optional<Fault> fault = trial.faultOfOnly(plain);
    String advice =
        "; load " + intake.table().table() + " from a fixture with a row that the job takes";
    if (fault.flatMap(Fault::error).isPresent()) {
      return fault;
    } else if (trial.rows().getOrDefault(plain, 0L) == 0) {
      throw new UnfeedableException(
          "a plain document gives no row to compare in " + job.input().table() + advice);
    } else if (!trial.gaps().isEmpty()) {
      throw new UnfeedableException(
          "a plain document does not reach the checks as it was written: "
              + trial.gaps().get(0)
              + "; text before and after the JSON is taken from a fixture, and no other change to"
              + " it is undone");
    } else if (fault.filter(Fault::onlyLacksRows).isPresent()
        && !intake.replay().otherInputs().isEmpty()) {
      throw new UnfeedableException(
          "the job makes no row of a plain document, which may have no partner in "
              + Words.list(intake.replay().otherInputs())
              + "; give these tables fixtures whose rows meet by other columns than the key");
    }
    return fault;
  }

  private static List<Trap> traps(Stream<Document> documents) {
    return documents.map(Document::trap).distinct().sorted().toList();
  }
}
