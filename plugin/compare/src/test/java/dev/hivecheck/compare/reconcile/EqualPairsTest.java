package dev.hivecheck.compare.reconcile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EqualPairsTest {
  @Property(seed = "1", tries = 2_000)
  void makesAsManyPairsAsTryingEveryWay(@ForAll Random random) {
    long[] sources = random.longs(1 + random.nextInt(4), 1, 3).toArray();
    long[] targets = random.longs(1 + random.nextInt(4), 1, 3).toArray();
    BitSet edges = BitSet.valueOf(new long[] {random.nextLong()});
    BiPredicate<Integer, Integer> equal = (source, target) -> edges.get(4 * source + target);

    long[][] pairs = EqualPairs.of(sources, targets, equal);

    assertThat(Stream.of(pairs).flatMapToLong(LongStream::of).sum())
        .isEqualTo(most(sources.clone(), targets.clone(), equal));
    for (int source = 0; source < sources.length; source++) {
      for (int target = 0; target < targets.length; target++) {
        assertThat(pairs[source][target])
            .isBetween(
                0L, equal.test(source, target) ? Math.min(sources[source], targets[target]) : 0);
      }
    }
  }

  private static long most(long[] sources, long[] targets, BiPredicate<Integer, Integer> equal) {
    int source =
        IntStream.range(0, sources.length).filter(i -> sources[i] > 0).findFirst().orElse(-1);
    if (source < 0) {
      return 0;
    }
    sources[source]--;
    long best = most(sources, targets, equal);
    for (int target = 0; target < targets.length; target++) {
      if (targets[target] > 0 && equal.test(source, target)) {
        targets[target]--;
        best = Math.max(best, 1 + most(sources, targets, equal));
        targets[target]++;
      }
    }
    sources[source]++;
    return best;
  }
}
