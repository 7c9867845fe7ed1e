package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key that many rows share, of which some have no equal on the other side. */
public final class SharedKey {
  /** From this many rows on, a key is worth a word in the report. */
  public static final int FAR_FROM_UNIQUE = 10;

  /** The unequal rows of one key and table that are held in memory, to be paired. */
  public static final int MAX_UNEQUAL_ROWS = 10_000;

  static final Comparator<SharedKey> WORST_LAST =
      Comparator.comparing(SharedKey::isPastLimit)
          .thenComparingLong(SharedKey::rows)
          .thenComparing(shared -> shared.key, Sample.BY_KEY.reversed());

  private final Sample key;
  private final long rows;
  private final boolean pastLimit;

  public SharedKey(Sample key, long rows, boolean pastLimit) {
    this.key = key;
    this.rows = rows;
    this.pastLimit = pastLimit;
  }

  public List<@Nullable String> key() {
    return key.key();
  }

  /** A lower bound: the sql method leaves out the rows that Hive has proved. */
  public long rows() {
    return rows;
  }

  /** Whether the rows were too many to pair by their values, and were paired by chance. */
  public boolean isPastLimit() {
    return pastLimit;
  }

  List<?> encode() {
    return Arrays.asList(key.encode(), rows, pastLimit);
  }

  static SharedKey decode(Json encoded) {
    return new SharedKey(
        Sample.decode(encoded.item(0)),
        Long.parseLong(encoded.item(1).text()),
        Boolean.parseBoolean(encoded.item(2).text()));
  }
}
