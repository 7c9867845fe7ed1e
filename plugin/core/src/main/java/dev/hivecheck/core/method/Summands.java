package dev.hivecheck.core.method;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.sql.Query;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * What one row of a scan adds to its side's sums. Each string is SQL for a BIGINT, over the names
 * of the scan's layers.
 *
 * @param bucket a number below {@link Buckets#COUNT}, which rows that may be partners share; NULL
 *     if the row's key cannot be read
 * @param rows the target rows that it is, or should become
 * @param leftOut the documents and elements that filters leave out of it
 * @param unsure 1 if its other figures cannot be trusted, so that its bucket must be joined
 * @param joint a digest that ties the checks' values to their rows
 */
public record Summands(
    String bucket, String rows, String leftOut, String unsure, String joint, List<OfCheck> checks) {
  /** These two take no work of the server's. */
  public static final String ZERO = "0L";

  public static final String ONE = "1L";

  /**
   * One check's part. A target needs only the digest.
   *
   * @param markFound tells a tally of the paths at which some row has a value, from outputs that
   *     the method has added to the scan. Unsure rows must have no say.
   */
  public record OfCheck(String digest, String entries, BiConsumer<Query.Result, Tally> markFound) {
    public static OfCheck ofTarget(String digest) {
      return new OfCheck(digest, ZERO, (result, tally) -> {});
    }
  }
}
