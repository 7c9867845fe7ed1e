package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.judge.Fault;
import dev.hivecheck.project.fuzz.judge.Trial;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The search, on jobs that are only lists of the documents that they fail. */
class SearchTest {
  private static final Documents DOCUMENTS =
      OneJob.documents("pairs: [{columns: {s: $.s, n: $.n}}]", List.of("s string", "n int"), 0);
  private static final Document PLAIN = DOCUMENTS.plain();
  private static final List<Document> TRAPPED = DOCUMENTS.trapped();
  private static final Fault FAULT = Fault.of("wrong", Optional.empty());

  private int runs;

  private Search search(Predicate<List<Document>> throwsOn, Set<Document> spoilt) {
    runs = 0;
    Search search =
        new Search(
            documents -> {
              runs++;
              return throwsOn.test(documents)
                  ? Trial.failed(FAULT)
                  : new Trial(
                      documents.stream().collect(toMap(document -> document, document -> 1L)),
                      documents.stream()
                          .filter(spoilt::contains)
                          .collect(toMap(document -> document, document -> FAULT)),
                      Optional.empty(),
                      List.of());
            },
            PLAIN,
            line -> {});
    search.run(TRAPPED);
    return search;
  }

  private static Set<Document> pick(Set<Integer> places) {
    return places.stream().map(place -> TRAPPED.get(place % TRAPPED.size())).collect(toSet());
  }

  @Property(tries = 500, seed = "17")
  void aThrowHidesNoOtherTrapAndBlamesNoOtherDocument(
      @ForAll @Size(max = 12) Set<@IntRange(max = 999) Integer> throwing,
      @ForAll @Size(max = 12) Set<@IntRange(max = 999) Integer> spoiling) {
    Set<Document> failing = new HashSet<>(pick(throwing));
    failing.addAll(pick(spoiling));

    Set<Document> found =
        search(documents -> !Collections.disjoint(documents, pick(throwing)), pick(spoiling))
            .faults()
            .keySet();

    assertThat(failing).containsAll(found);
    assertThat(found.stream().map(Document::trap).collect(toSet()))
        .isEqualTo(failing.stream().map(Document::trap).collect(toSet()));
    assertThat(runs).isLessThanOrEqualTo(1 + 14 * throwing.size());
  }

  @Example
  void aFaultThatTakesSeveralDocumentsIsNotLost() {
    Search search =
        search(documents -> documents.contains(TRAPPED.get(0)) && documents.size() > 4, Set.of());

    assertThat(search.faults()).containsOnlyKeys(PLAIN);
  }
}
