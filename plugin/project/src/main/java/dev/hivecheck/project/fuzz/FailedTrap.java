package dev.hivecheck.project.fuzz;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.job.SourceLines;
import dev.hivecheck.project.fuzz.judge.Fault;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The documents with one trap that a job has failed. */
record FailedTrap(Map<Document, Fault> faults) {
  /** In the order of the traps. */
  static List<FailedTrap> among(Map<Document, Fault> faults) {
    Map<Trap, Map<Document, Fault>> byTrap = new TreeMap<>();
    faults.forEach(
        (document, fault) ->
            byTrap
                .computeIfAbsent(document.trap(), trap -> new LinkedHashMap<>())
                .put(document, fault));
    return byTrap.values().stream().map(FailedTrap::new).toList();
  }

  /** One that throws or names a column says more than one whose row is merely gone. */
  Shrinker.Example mostTelling() {
    return faults.entrySet().stream()
        .map(found -> new Shrinker.Example(found.getKey(), found.getValue()))
        .min(
            Comparator.comparing((Shrinker.Example example) -> example.fault().error().isEmpty())
                .thenComparing(example -> example.fault().columns().isEmpty())
                .thenComparingInt(example -> example.document().size()))
        .orElseThrow();
  }

  /** {@code shown} are the lines of the example's document. */
  FuzzedJob.Failure report(Shrinker.Example example, List<String> shown, SourceLines lines) {
    Set<String> columns = new LinkedHashSet<>();
    faults.forEach(
        (document, fault) ->
            columns.addAll(fault.columns().isEmpty() ? document.columns() : fault.columns()));
    Fault fault = example.fault();
    // Rows are lost by a FROM or a WHERE, and not where a column is computed.
    boolean isOfColumns =
        fault.error().isPresent()
            || faults.values().stream().anyMatch(any -> !any.columns().isEmpty());
    Optional<Location> elsewhere = fault.at().filter(at -> !lines.statements().contains(at));
    return new FuzzedJob.Failure(
        example.document().trap(),
        List.copyOf(columns),
        elsewhere
            .map(List::of)
            .orElse(isOfColumns ? lines.of(List.copyOf(columns)) : lines.statements()),
        fault.evidence(),
        fault.error(),
        faults.values().stream().allMatch(Fault::warnOnly),
        shown);
  }
}
