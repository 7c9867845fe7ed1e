package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Tally;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the queries found for one check, before anything is judged.
 *
 * @param entries the keys, fields or columns compared, for a check that has such
 * @param leftOut the documents and elements that filters left out, for a source that has any
 * @param gaps each way in which the check had nothing to compare in the rows that are there
 * @param tableGaps each partition or table that has no row
 * @param complete false if the check stopped at its bound on suspects, so that its counts are only
 *     lower bounds
 * @param doubt why the counts allow no verdict, if they do not
 */
public record Measurement(
    long rows,
    OptionalLong entries,
    Tally tally,
    Optional<Checksums> checksums,
    long clientRows,
    List<String> gaps,
    List<String> tableGaps,
    OptionalLong leftOut,
    boolean complete,
    Optional<String> doubt) {
  /** The sums of each side's digests, and what a person would call the two sides. */
  public record Checksums(String sourceName, long source, String targetName, long target) {}

  public Measurement(
      long rows,
      OptionalLong entries,
      Tally tally,
      Optional<Checksums> checksums,
      long clientRows,
      List<String> gaps) {
    this(
        rows,
        entries,
        tally,
        checksums,
        clientRows,
        gaps,
        List.of(),
        OptionalLong.empty(),
        true,
        Optional.empty());
  }

  /**
   * Adds the gaps that the table itself has. With no row at all, the check's own would add nothing.
   */
  public Measurement withEmpty(List<String> empty, String noRow) {
    return new Measurement(
        rows,
        entries,
        tally,
        checksums,
        clientRows,
        rows > 0 ? gaps : List.of(),
        rows == 0 && empty.isEmpty() ? List.of(noRow) : empty,
        leftOut,
        complete,
        doubt);
  }

  /** For a source that gives no row, of which it says nothing that a path was never found. */
  public Measurement withoutGaps() {
    return new Measurement(
        rows,
        entries,
        tally,
        checksums,
        clientRows,
        List.of(),
        tableGaps,
        leftOut,
        complete,
        doubt);
  }

  public Measurement withDoubt(Optional<String> reason) {
    return new Measurement(
        rows, entries, tally, checksums, clientRows, gaps, tableGaps, leftOut, complete, reason);
  }

  /** Part of a table says nothing of this. */
  public Measurement withLeftOut(OptionalLong count) {
    return new Measurement(
        rows,
        entries,
        tally,
        checksums,
        clientRows,
        gaps,
        tableGaps,
        complete ? count : leftOut,
        complete,
        doubt);
  }

  /** Part of a table says nothing of its checksums or its gaps. */
  public Measurement cutShort() {
    return new Measurement(
        rows,
        entries,
        tally,
        Optional.empty(),
        clientRows,
        List.of(),
        List.of(),
        OptionalLong.empty(),
        false,
        doubt);
  }
}
