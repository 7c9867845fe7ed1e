package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a check found, fit to be shown.
 *
 * @param leftOut the documents and elements that filters left out, for a source that has any
 * @param differences rows by kind; for {@code empty}, the number of gaps
 * @param differingColumns the target's columns that the differences are in
 * @param evidence a bounded number of groups of each kind, the largest first. Only the first of
 *     those have examples.
 * @param listedRows the differing rows or the first of them; none if values are hidden
 * @param note what a reader must know to make sense of the evidence
 */
public record Findings(
    long rows,
    OptionalLong entries,
    OptionalLong leftOut,
    long differingRows,
    long clientRows,
    Optional<Measurement.Checksums> checksums,
    Map<Kind, Long> differences,
    List<String> differingColumns,
    List<Evidence> evidence,
    List<DifferingRow> listedRows,
    Optional<String> note) {

  public List<Evidence> evidence(Kind kind) {
    return evidence.stream().filter(group -> group.kind() == kind).toList();
  }

  Findings withListedRows(List<DifferingRow> kept) {
    return new Findings(
        rows,
        entries,
        leftOut,
        differingRows,
        clientRows,
        checksums,
        differences,
        differingColumns,
        evidence,
        kept,
        note);
  }
}
