package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Finds the documents that a job gets wrong. One run tells nearly all. A fault that could be any
 * document's, such as a job that throws, is narrowed down by halves.
 */
final class Search {
  private static final int RUNS_A_LINE = 10;

  private final Function<List<Document>, Trial> runner;
  private final Document plain;
  private final Consumer<String> progress;
  private final Map<Document, Fault> faults = new LinkedHashMap<>();
  private final Set<Document> judged = new HashSet<>();

  /** Those whose faults were found by running them alone. */
  private final Set<Document> isolated = new HashSet<>();

  private int runs;

  /** A fault that no one document shows is put down to {@code plain}. */
  Search(Function<List<Document>, Trial> runner, Document plain, Consumer<String> progress) {
    this.progress = progress;
    this.runner = runner;
    this.plain = plain;
  }

  /** As few groups as will do, in none of which two documents have one key. */
  static List<List<Document>> withOwnKeys(List<Document> documents) {
    Map<List<String>, Integer> uses = new HashMap<>();
    return List.copyOf(
        documents.stream()
            .collect(
                groupingBy(
                    document ->
                        document.key().isEmpty() ? 1 : uses.merge(document.key(), 1, Integer::sum),
                    TreeMap::new,
                    toList()))
            .values());
  }

  void run(List<Document> documents) {
    withOwnKeys(documents).forEach(this::explore);
  }

  /** Returns whether any has a fault. */
  private boolean explore(List<Document> given) {
    // To narrow one trap down twice would take long, and name no other.
    Set<Trap> settled = isolated.stream().map(Document::trap).collect(toSet());
    List<Document> documents =
        given.stream().filter(document -> !settled.contains(document.trap())).toList();
    if (documents.isEmpty()) {
      return !given.isEmpty();
    }
    if (++runs % RUNS_A_LINE == 0) {
      progress.accept("run " + runs + ", to find the documents that the job fails at");
    }
    Trial trial = runner.apply(documents);
    judged.addAll(trial.rows().keySet());
    faults.putAll(trial.faults());
    if (!trial.faults().isEmpty() && trial.unexplained().isPresent()) {
      explore(
          documents.stream().filter(document -> !trial.faults().containsKey(document)).toList());
    } else {
      trial.unexplained().ifPresent(fault -> explain(fault, documents));
    }
    return !trial.faults().isEmpty()
        || trial.unexplained().isPresent()
        || documents.size() < given.size();
  }

  private void explain(Fault fault, List<Document> documents) {
    if (documents.size() == 1) {
      faults.put(documents.get(0), fault);
      isolated.add(documents.get(0));
    } else if (!halve(documents)) {
      faults.putIfAbsent(plain, fault.amongOthers(documents.size()));
    }
  }

  /** Where the first half is clean, the second need not be run whole to know that it is not. */
  private boolean halve(List<Document> documents) {
    List<Document> second = documents.subList(documents.size() / 2, documents.size());
    boolean inFirst = explore(documents.subList(0, documents.size() / 2));
    boolean inSecond = (inFirst || second.size() == 1) ? explore(second) : halve(second);
    return inFirst || inSecond;
  }

  Map<Document, Fault> faults() {
    return faults;
  }

  /** Whether it has given the checks anything to look at. */
  boolean hasJudged(Document document) {
    return judged.contains(document);
  }

  /** Whether its fault would be nobody's in a run with others. */
  boolean isIsolated(Document document) {
    return isolated.contains(document);
  }
}
