package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Chooses partners among rows that share a key, once for all checks, and has each check judge them.
 */
final class Pairing {
  /** Up to this many pairs, each is judged to find the best ones. */
  private static final int MAX_TRIALS = 10_000;

  private static final int OTHER_KEY = Integer.MAX_VALUE;

  private final List<PairedRows> checks;
  private final List<LooseDigest> looseDigests;
  private long changedRows;

  Pairing(List<ReconcileRule> rules, List<PairedRows> checks) {
    this.checks = checks;
    this.looseDigests = rules.stream().map(LooseDigest::new).collect(Collectors.toList());
  }

  /** The pairs so far in which the target has a value that the source has not. */
  long changedRows() {
    return changedRows;
  }

  /** Pairs what rows it can, and leaves the others where they are. */
  void pairBest(Deque<IdenticalRows> sources, Deque<IdenticalRows> targets) {
    long trials = (long) sources.size() * targets.size();
    if (trials <= 1) {
      pairInOrder(sources, targets);
      return;
    }
    if (trials <= MAX_TRIALS) {
      pairByTrial(new ArrayList<>(sources), new ArrayList<>(targets));
    } else {
      NearestPairs.pair(sources, targets, this::values, this::join);
    }
    sources.removeIf(rows -> rows.count == 0);
    targets.removeIf(rows -> rows.count == 0);
  }

  /** The same, with no regard to values. */
  void pairInOrder(Deque<IdenticalRows> sources, Deque<IdenticalRows> targets) {
    while (!sources.isEmpty()
        && !targets.isEmpty()
        && sources.element().sharesKeyWith(targets.element())) {
      join(sources.element(), targets.element());
      dropIfSpent(sources);
      dropIfSpent(targets);
    }
  }

  /** Of tied source rows, the one that some target is most like. */
  IdenticalRows nearest(List<IdenticalRows> tied, Collection<IdenticalRows> targets) {
    IdenticalRows nearest = tied.get(0);
    int fewest = tied.size() == 1 ? 0 : OTHER_KEY;
    for (Iterator<IdenticalRows> sources = tied.iterator(); fewest > 0 && sources.hasNext(); ) {
      IdenticalRows source = sources.next();
      int own =
          targets.stream()
              .limit(1 + MAX_TRIALS / tied.size())
              .mapToInt(target -> differences(source, target))
              .min()
              .orElse(0);
      nearest = own < fewest ? source : nearest;
      fewest = Math.min(own, fewest);
    }
    return nearest;
  }

  void leaveAlone(IdenticalRows rows) {
    for (int i = 0; i < checks.size(); i++) {
      checks.get(i).addAlone(rows.parts.get(i), rows.count);
    }
  }

  private void pairByTrial(List<IdenticalRows> sources, List<IdenticalRows> targets) {
    int[][] differences =
        sources.stream()
            .map(
                source ->
                    targets.stream().mapToInt(target -> differences(source, target)).toArray())
            .toArray(int[][]::new);
    long[][] equal =
        EqualPairs.of(
            counts(sources), counts(targets), (source, target) -> differences[source][target] == 0);
    Map<Integer, List<Runnable>> byDifferences = new TreeMap<>();
    for (int s = 0; s < sources.size(); s++) {
      for (int t = 0; t < targets.size(); t++) {
        IdenticalRows source = sources.get(s);
        IdenticalRows target = targets.get(t);
        join(source, target, equal[s][t]);
        byDifferences
            .computeIfAbsent(differences[s][t], count -> new ArrayList<>())
            .add(() -> join(source, target));
      }
    }
    byDifferences.remove(OTHER_KEY);
    byDifferences.values().forEach(joins -> joins.forEach(Runnable::run));
  }

  int differences(IdenticalRows source, IdenticalRows target) {
    return source.sharesKeyWith(target)
        ? IntStream.range(0, checks.size())
            .map(i -> checks.get(i).differences(source.parts.get(i), target.parts.get(i)).size())
            .sum()
        : OTHER_KEY;
  }

  private long[] values(IdenticalRows rows) {
    LongStream.Builder values = LongStream.builder();
    IntStream.range(0, checks.size())
        .forEach(
            i ->
                looseDigests
                    .get(i)
                    .ofValues(rows.parts.get(i), value -> values.add(Digest.bind(i, value))));
    return values.build().toArray();
  }

  private void join(IdenticalRows source, IdenticalRows target) {
    join(source, target, Math.min(source.count, target.count));
  }

  private void join(IdenticalRows source, IdenticalRows target, long times) {
    boolean changed = false;
    for (int i = 0; times > 0 && i < checks.size(); i++) {
      for (Difference difference :
          checks.get(i).addPair(source.parts.get(i), target.parts.get(i), times)) {
        changed |= difference.kind() == Kind.DIFFERENT_VALUE || difference.kind() == Kind.EXTRA_KEY;
      }
    }
    changedRows += changed ? times : 0;
    source.count -= times;
    target.count -= times;
  }

  private static long[] counts(List<IdenticalRows> all) {
    return all.stream().mapToLong(rows -> rows.count).toArray();
  }

  private static void dropIfSpent(Deque<IdenticalRows> all) {
    if (all.element().count == 0) {
      all.remove();
    }
  }
}
