package dev.hivecheck.compare.reconcile;

import java.util.BitSet;
import java.util.function.BiPredicate;

/**
 * Makes as many equal pairs as can be made: a maximum bipartite matching. Taking the first equal
 * row will not do. The number 1.5 equals the texts 1.5 and 1.50, and must leave the first to the
 * string "1.5".
 */
final class EqualPairs {
  private final BiPredicate<Integer, Integer> equal;
  private final long[] spareTargets;
  private final long[][] pairs;

  private EqualPairs(int sources, long[] targets, BiPredicate<Integer, Integer> equal) {
    this.equal = equal;
    this.spareTargets = targets.clone();
    this.pairs = new long[sources][targets.length];
  }

  /**
   * From the count of each source and each target, how often each source is paired with each
   * target.
   */
  static long[][] of(long[] sources, long[] targets, BiPredicate<Integer, Integer> equal) {
    EqualPairs matching = new EqualPairs(sources.length, targets, equal);
    for (int source = 0; source < sources.length; source++) {
      long left = sources[source];
      for (long placed = 1; left > 0 && placed > 0; left -= placed) {
        placed = matching.place(source, left, new BitSet());
      }
    }
    return matching.pairs;
  }

  /** Finds partners for up to {@code most} rows, and returns for how many. */
  private long place(int source, long most, BitSet asked) {
    asked.set(source);
    for (int target = 0; target < spareTargets.length; target++) {
      long taken = equal.test(source, target) ? take(target, most, asked) : 0;
      if (taken > 0) {
        pairs[source][target] += taken;
        return taken;
      }
    }
    return 0;
  }

  /** Takes spare rows of a target, or else rows whose partners can move elsewhere. */
  private long take(int target, long most, BitSet asked) {
    long taken = Math.min(most, spareTargets[target]);
    spareTargets[target] -= taken;
    for (int other = 0; taken == 0 && other < pairs.length; other++) {
      if (pairs[other][target] > 0 && !asked.get(other)) {
        taken = place(other, Math.min(most, pairs[other][target]), asked);
        pairs[other][target] -= taken;
      }
    }
    return taken;
  }
}
