package dev.hivecheck.compare.link;

import java.util.Comparator;

/**
 * A row on its way to the {@link RowMatcher}. Sorted by its three parts, rows that may be equal lie
 * together.
 */
public final class Candidate {
  public static final Comparator<Candidate> ORDER =
      Comparator.comparing((Candidate row) -> row.group)
          .thenComparingLong(row -> row.likeness)
          .thenComparing(row -> row.payload);

  /** A digest of the row's key; or, where there is none, its likeness. */
  public final String group;

  public final long likeness;
  public final String payload;

  public Candidate(String group, long likeness, String payload) {
    this.group = group;
    this.likeness = likeness;
    this.payload = payload;
  }
}
