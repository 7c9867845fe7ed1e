package dev.hivecheck.core.method;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Protocol;
import java.util.Optional;
import java.util.Set;

/**
 * The rows that a join reads. Each row has a bucket, by its key, and the buckets whose sums agree
 * need no join.
 *
 * @param listed nothing for all of them
 */
public record Buckets(Optional<Set<Integer>> listed) {
  public static final int COUNT = Protocol.BUCKETS;
  public static final Buckets ALL = new Buckets(Optional.empty());

  /** Stands for the NULL bucket, of the rows whose keys cannot be read. Every join has those. */
  static final int NONE = -1;

  public static Buckets of(Set<Integer> buckets) {
    return new Buckets(Optional.of(buckets));
  }

  /** SQL for the bucket of a BIGINT digest. */
  public static String ofDigest(String digest) {
    return "abs(" + digest + " % " + COUNT + ")";
  }

  public boolean isAll() {
    return listed.isEmpty();
  }

  boolean contains(int bucket) {
    return bucket == NONE || listed.map(some -> some.contains(bucket)).orElse(true);
  }

  /** The condition that a row is to be joined, given SQL for its bucket. */
  public String condition(String bucket) {
    if (listed.isEmpty()) {
      return "true";
    }
    String numbers =
        listed.get().stream()
            .filter(number -> number != NONE)
            .sorted()
            .map(number -> number + "L")
            .collect(joining(", "));
    return numbers.isEmpty()
        ? bucket + " IS NULL"
        : "(%1$s IS NULL OR %1$s IN (%2$s))".formatted(bucket, numbers);
  }
}
