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
 * @param evidence a bounded number of groups of each kind, the largest first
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
    List<Evidence> evidence,
    Optional<String> note) {}
