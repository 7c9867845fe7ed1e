package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs many unequal rows, each with the one that shares most of its values, so that evidence names
 * the columns that really changed. Partners are looked up by a row's rarest values, which keeps the
 * time linear.
 */
final class NearestPairs {
  private static final int MAX_TRIALS_PER_ROW = 1_000;

  /** A row, and the sorted digests of its values. */
  private static final class Row {
    final IdenticalRows rows;
    final long[] values;

    /** For a source: its best partner when it last looked, and the values in which they differ. */
    @Nullable Row partner;

    int distance;

    Row(IdenticalRows rows, long[] values) {
      this.rows = rows;
      this.values = values;
      Arrays.sort(values);
    }
  }

  private final Map<Long, Set<Row>> targetsByValue = new HashMap<>();
  private final Set<Row> targets = new LinkedHashSet<>();

  private NearestPairs() {}

  /** {@code join} must take the paired rows off both counts. */
  static void pair(
      Collection<IdenticalRows> sources,
      Collection<IdenticalRows> targets,
      Function<IdenticalRows, long[]> values,
      BiConsumer<IdenticalRows, IdenticalRows> join) {
    NearestPairs index = new NearestPairs();
    targets.forEach(rows -> index.add(new Row(rows, values.apply(rows))));
    // The nearest pairs go first, so that a row which has no true partner takes nobody else's.
    PriorityQueue<Row> waiting = new PriorityQueue<>(Comparator.comparingInt(row -> row.distance));
    sources.forEach(rows -> waiting.add(index.findPartner(new Row(rows, values.apply(rows)), 1)));
    while (!waiting.isEmpty() && !index.targets.isEmpty()) {
      Row source = waiting.remove();
      Row partner = source.partner;
      if (partner != null && partner.rows.count == 0) {
        int before = source.distance;
        partner = index.findPartner(source, before).partner;
        if (source.distance > before) {
          waiting.add(source);
          continue;
        }
      }
      if (partner != null) {
        join.accept(source.rows, partner.rows);
        index.removeIfSpent(partner);
        if (source.rows.count > 0) {
          waiting.add(source);
        }
      }
    }
  }

  private void add(Row target) {
    targets.add(target);
    for (long value : target.values) {
      targetsByValue.computeIfAbsent(value, unused -> new LinkedHashSet<>()).add(target);
    }
  }

  private void removeIfSpent(Row target) {
    if (target.rows.count == 0) {
      targets.remove(target);
      LongStream.of(target.values)
          .forEach(value -> requireNonNull(targetsByValue.get(value)).remove(target));
    }
  }

  /** Stops at a partner that is no further than {@code nearEnough}. */
  private Row findPartner(Row source, int nearEnough) {
    List<Set<Row>> rarestFirst =
        LongStream.of(source.values)
            .mapToObj(targetsByValue::get)
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingInt(Set::size))
            .collect(Collectors.toCollection(ArrayList::new));
    rarestFirst.add(targets);
    source.partner = null;
    source.distance = Integer.MAX_VALUE;
    int trials = 0;
    for (Set<Row> sharing : rarestFirst) {
      for (Row target : sharing) {
        int distance = distance(source.values, target.values);
        if (distance < source.distance && source.rows.sharesKeyWith(target.rows)) {
          source.partner = target;
          source.distance = distance;
        }
        if (source.distance <= nearEnough || ++trials == MAX_TRIALS_PER_ROW) {
          return source;
        }
      }
    }
    return source;
  }

  private static int distance(long[] left, long[] right) {
    int shared = 0;
    int at = 0;
    for (long value : left) {
      while (at < right.length && right[at] < value) {
        at++;
      }
      shared += at < right.length && right[at] == value ? 1 : 0;
    }
    return Math.max(left.length, right.length) - shared;
  }
}
