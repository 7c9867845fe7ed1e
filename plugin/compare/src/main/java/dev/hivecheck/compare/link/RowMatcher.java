package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Sample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Matches the rows of two tables as multisets, from a stream in {@link Candidate#ORDER}. Its memory
 * is bounded however many rows share a key. Hive runs it for the udf method, and the client for the
 * sql method.
 */
public final class RowMatcher {
  /**
   * Unmatched rows of one key that are held to be paired. Earlier ones count as missing or extra.
   */
  static final int MAX_WAITING = 10_000;

  /** Up to this many pairs are tried, to find each row its best partner. */
  private static final int MAX_TRIALS = 10_000;

  /** Identical rows. */
  private static final class Run {
    final SideRow row;
    long count;

    Run(SideRow row, long count) {
      this.row = row;
      this.count = count;
    }
  }

  private final PairedRows judged;
  private final Deque<Run> alikeSources = new ArrayDeque<>();
  private final Deque<Run> alikeTargets = new ArrayDeque<>();
  private final Deque<Run> waitingSources = new ArrayDeque<>();
  private final Deque<Run> waitingTargets = new ArrayDeque<>();
  private @Nullable Candidate last;
  private @Nullable Run lastRun;

  public RowMatcher(LinkRule link) {
    this(link, (row, times) -> {});
  }

  /** {@code differing} is told of each row that differs, and of how many times it is there. */
  public RowMatcher(LinkRule link, ObjLongConsumer<Sample> differing) {
    judged = new PairedRows(link, differing);
  }

  /** Takes {@code count} identical rows. Groups may come in any order, but each must come whole. */
  public void accept(Candidate next, long count) {
    if (last != null && lastRun != null && Candidate.ORDER.compare(last, next) == 0) {
      lastRun.count += count;
      return;
    }
    boolean sameGroup = last != null && last.group.equals(next.group);
    if (last == null || !sameGroup || last.likeness != next.likeness) {
      closeAlike();
    }
    if (!sameGroup) {
      closeGroup();
    }
    last = next;
    lastRun = new Run(SideRow.decode(next.payload), count);
    (lastRun.row.extract != null ? alikeSources : alikeTargets).add(lastRun);
  }

  public Totals finish() {
    closeAlike();
    closeGroup();
    return judged.totals;
  }

  private void closeAlike() {
    pair(alikeSources, alikeTargets);
    waitingSources.addAll(alikeSources);
    waitingTargets.addAll(alikeTargets);
    alikeSources.clear();
    alikeTargets.clear();
    if (waitingSources.size() + waitingTargets.size() > MAX_WAITING) {
      pair(waitingSources, waitingTargets);
      release(MAX_WAITING);
    }
  }

  private void closeGroup() {
    pair(waitingSources, waitingTargets);
    release(0);
  }

  private void release(int kept) {
    while (waitingSources.size() > kept) {
      Run run = waitingSources.remove();
      judged.add(run.row, null, run.count);
    }
    while (waitingTargets.size() > kept) {
      Run run = waitingTargets.remove();
      judged.add(null, run.row, run.count);
    }
  }

  /** Pairs rows until one side has none left. */
  private void pair(Deque<Run> sources, Deque<Run> targets) {
    long trials = (long) sources.size() * targets.size();
    if (trials > 1 && trials <= MAX_TRIALS) {
      pairBestFirst(sources, targets);
    }
    sources.removeIf(run -> trials > 1 && run.count == 0);
    targets.removeIf(run -> trials > 1 && run.count == 0);
    while (!sources.isEmpty() && !targets.isEmpty()) {
      join(sources.element(), targets.element());
      dropIfSpent(sources);
      dropIfSpent(targets);
    }
  }

  /**
   * Of equal pairs, those whose source has the fewest equals go first: "1.5" needs the 1.5 that a
   * number could spare.
   */
  private void pairBestFirst(Deque<Run> sources, Deque<Run> targets) {
    TreeMap<Long, List<Runnable>> byCost = new TreeMap<>();
    for (Run source : sources) {
      Map<Run, Integer> differences = new LinkedHashMap<>();
      targets.forEach(
          target -> differences.put(target, judged.differences(source.row, target.row)));
      int equals = Collections.frequency(differences.values(), 0);
      differences.forEach(
          (target, count) ->
              byCost
                  .computeIfAbsent(
                      (long) count * MAX_TRIALS * 2 + equals, cost -> new ArrayList<>())
                  .add(() -> join(source, target)));
    }
    byCost.values().forEach(joins -> joins.forEach(Runnable::run));
  }

  private void join(Run source, Run target) {
    long times = Math.min(source.count, target.count);
    if (times > 0) {
      judged.add(source.row, target.row, times);
      source.count -= times;
      target.count -= times;
    }
  }

  private static void dropIfSpent(Deque<Run> runs) {
    if (runs.element().count == 0) {
      runs.remove();
    }
  }
}
