package dev.hivecheck.project.fuzz;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds, for some failing documents, the smallest that still fail. Each that it gives has been run.
 */
record Shrinker(
    Documents documents,
    Function<List<Document>, Trial> runner,
    Collection<Document> failing,
    Predicate<Document> needsOwnRun) {
  /** A document, and what went wrong with it. */
  record Example(Document document, Fault fault) {}

  /** All the smaller forms share a run, but for those that would spoil it. */
  List<Example> shrink(List<Example> examples) {
    Map<Example, List<Documents.Reduction>> reductions = new LinkedHashMap<>();
    Set<Document> shared = new LinkedHashSet<>();
    for (Example example : examples) {
      reductions.put(
          example, documents.reductions(example.document(), example.fault().columns(), failing));
      for (Documents.Reduction reduction : requireNonNull(reductions.get(example))) {
        shared.add(reduction.control());
        if (!needsOwnRun.test(example.document())) {
          shared.add(reduction.smaller());
        }
      }
    }
    List<Trial> trials = Search.withOwnKeys(List.copyOf(shared)).stream().map(runner).toList();
    return examples.stream()
        .map(
            example ->
                requireNonNull(reductions.get(example)).stream()
                    .filter(
                        reduction ->
                            example.document().trap() == Trap.PLAIN
                                || passes(reduction.control(), trials))
                    .flatMap(
                        reduction ->
                            faultOf(reduction.smaller(), example, trials)
                                .map(fault -> new Example(reduction.smaller(), fault))
                                .stream())
                    .filter(smaller -> isAlike(smaller.fault(), example.fault()))
                    .findFirst()
                    .orElse(example))
        .toList();
  }

  private static boolean passes(Document control, List<Trial> trials) {
    return trials.stream()
        .anyMatch(
            trial -> trial.rows().containsKey(control) && !trial.faults().containsKey(control));
  }

  private Optional<Fault> faultOf(Document smaller, Example original, List<Trial> trials) {
    return needsOwnRun.test(original.document())
        ? runner.apply(List.of(smaller)).faultOfOnly(smaller)
        : trials.stream()
            .flatMap(trial -> Stream.ofNullable(trial.faults().get(smaller)))
            .findFirst();
  }

  /**
   * A smaller document must tell no less: the same statement that throws, or one of the same
   * columns.
   */
  private static boolean isAlike(Fault smaller, Fault original) {
    return smaller.error().isPresent() == original.error().isPresent()
        && smaller.at().equals(original.at())
        && (original.columns().isEmpty()
            || !Collections.disjoint(smaller.columns(), original.columns()));
  }
}
