package dev.hivecheck.compare;

import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import org.jspecify.annotations.Nullable;

/** The figures and differences of many rows. */
public final class Totals {
  private final Tally tally = new Tally();
  private long rows;
  private long entries;
  private long source;
  private long target;

  /** Adds a row this many times. */
  public void add(RowFigures row, @Nullable Sample sample, long times) {
    add(
        times * row.rows(),
        times * row.entries(),
        times * row.sourceDigest(),
        times * row.targetDigest());
    row.foundPaths().stream().forEach(tally::markFound);
    if (sample != null) {
      tally.add(sample, times);
    }
  }

  public Totals add(long moreRows, long moreEntries, long sourceDigests, long targetDigests) {
    rows += moreRows;
    entries += moreEntries;
    source += sourceDigests;
    target += targetDigests;
    return this;
  }

  public Totals add(Totals other) {
    tally.merge(other.tally.encode());
    return add(other.rows, other.entries, other.source, other.target);
  }

  public Tally tally() {
    return tally;
  }

  public long rows() {
    return rows;
  }

  public long entries() {
    return entries;
  }

  public long source() {
    return source;
  }

  public long target() {
    return target;
  }
}
