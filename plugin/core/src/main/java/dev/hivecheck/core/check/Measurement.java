package dev.hivecheck.core.check;

import dev.hivecheck.compare.tally.Tally;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * What the queries found for one check, before anything is judged.
 *
 * @param entries the keys, fields or columns compared, for a check that has such
 * @param gaps each way in which there was nothing to compare
 * @param complete false if the check stopped at its bound on suspects, so that its counts are only
 *     lower bounds
 */
public record Measurement(
    long rows,
    OptionalLong entries,
    Tally tally,
    Optional<Checksums> checksums,
    long clientRows,
    List<String> gaps,
    boolean complete) {
  /** The sums of each side's digests, and what a person would call the two sides. */
  public record Checksums(String sourceName, long source, String targetName, long target) {}

  public Measurement(
      long rows,
      OptionalLong entries,
      Tally tally,
      Optional<Checksums> checksums,
      long clientRows,
      List<String> gaps) {
    this(rows, entries, tally, checksums, clientRows, gaps, true);
  }

  /**
   * Adds the gaps that the table itself has. With no row at all, the check's own would add nothing.
   */
  public Measurement withEmpty(List<String> emptyPartitions, String noRow) {
    Stream<String> own =
        rows > 0 ? gaps.stream() : Stream.of(noRow).filter(unused -> emptyPartitions.isEmpty());
    List<String> all = Stream.concat(emptyPartitions.stream(), own).toList();
    return new Measurement(rows, entries, tally, checksums, clientRows, all, complete);
  }

  /** Part of a table says nothing of its checksums or its gaps. */
  public Measurement cutShort() {
    return new Measurement(rows, entries, tally, Optional.empty(), clientRows, List.of(), false);
  }
}
