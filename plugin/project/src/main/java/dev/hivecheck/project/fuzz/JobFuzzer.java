package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import dev.hivecheck.project.fuzz.job.UnfeedableException;
import dev.hivecheck.project.fuzz.job.Writers;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Fuzzes one job: a plain document first, then every trap, and then smaller forms of those that
 * fail.
 */
record JobFuzzer(
    Job job,
    Intake intake,
    Documents documents,
    Writers writers,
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

    Optional<Fault> ofPlain = tryPlain(plain);
    if (ofPlain.isPresent()) {
      // A smaller plain document may throw for another reason, and there is no control to tell.
      Shrinker.Example whole = new Shrinker.Example(plain, ofPlain.get());
      List<Shrinker.Example> examples =
          ofPlain.get().columns().isEmpty()
              ? List.of(whole)
              : new Shrinker(documents, runner, Map.of(), any -> false).shrink(List.of(whole));
      return new FuzzedJob.Fed(
          1,
          List.of(),
          failures(examples, Map.of(plain, ofPlain.get())),
          List.of(),
          skipped,
          fixtures.write(List.of(plain)));
    }

    List<Document> trapped = byOff.getOrDefault(false, List.of());
    Search search =
        new Search(runner, plain, line -> console.info(job.item().table().name() + ": " + line));
    search.run(trapped);
    List<Shrinker.Example> examples =
        new Shrinker(documents, runner, search.faults(), search::isIsolated)
            .shrink(oneForEachTrap(search.faults()));
    List<Trap> failed = traps(search.faults().keySet().stream());
    List<Trap> judged =
        traps(Stream.concat(Stream.of(plain), trapped.stream().filter(search::hasJudged)));
    return new FuzzedJob.Fed(
        1 + trapped.size(),
        judged.stream().filter(trap -> !failed.contains(trap)).toList(),
        failures(examples, search.faults()),
        traps(
                trapped.stream()
                    .filter(
                        document -> !search.hasJudged(document) && !document.isTrappedByColumn()))
            .stream()
            .filter(trap -> !failed.contains(trap))
            .toList(),
        skipped,
        // With the plain one, each of the spec's paths is in some row.
        examples.isEmpty()
            ? Optional.empty()
            : fixtures.write(
                Stream.concat(Stream.of(plain), examples.stream().map(Shrinker.Example::document))
                    .distinct()
                    .toList()));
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

  /** One that throws or names a column says more than one whose row is merely gone. */
  private static List<Shrinker.Example> oneForEachTrap(Map<Document, Fault> faults) {
    Comparator<Shrinker.Example> best =
        Comparator.comparing((Shrinker.Example example) -> example.fault().error().isEmpty())
            .thenComparing(example -> example.fault().columns().isEmpty())
            .thenComparingInt(example -> example.document().size());
    return List.copyOf(
        faults.entrySet().stream()
            .map(found -> new Shrinker.Example(found.getKey(), found.getValue()))
            .collect(
                toMap(
                    example -> example.document().trap(),
                    example -> example,
                    BinaryOperator.minBy(best),
                    TreeMap::new))
            .values());
  }

  private List<FuzzedJob.Failure> failures(
      List<Shrinker.Example> examples, Map<Document, Fault> faults) {
    return examples.stream()
        .map(
            example -> {
              Trap trap = example.document().trap();
              List<Map.Entry<Document, Fault>> all =
                  faults.entrySet().stream()
                      .filter(found -> found.getKey().trap() == trap)
                      .toList();
              List<String> columns =
                  all.stream()
                      .flatMap(
                          found ->
                              (found.getValue().columns().isEmpty()
                                      ? found.getKey().columns()
                                      : found.getValue().columns())
                                  .stream())
                      .distinct()
                      .toList();
              // Rows are lost by a FROM or a WHERE, and not where a column is computed.
              boolean ofColumns =
                  all.stream().anyMatch(found -> !found.getValue().columns().isEmpty())
                      || example.fault().error().isPresent();
              List<Location> lines = writers.linesOf(job.target(), ofColumns ? columns : List.of());
              return new FuzzedJob.Failure(
                  trap,
                  columns,
                  example
                      .fault()
                      .at()
                      .filter(at -> !writers.linesOf(job.target(), List.of()).contains(at))
                      .map(List::of)
                      .orElse(lines),
                  example.fault().evidence(),
                  example.fault().error(),
                  all.stream().allMatch(found -> found.getValue().warnOnly()),
                  fixtures.shown(example.document()));
            })
        .toList();
  }
}
