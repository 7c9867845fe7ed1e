package dev.hivecheck.compare.reconcile;

import static java.util.stream.Collectors.toList;

import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.SharedKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Of the source rows in one group, keeps those with the greatest values of {@code latest}. */
final class LatestRows {
  private final ExpectedRows expected;

  /** By the exact key, since keys that only look alike are in one group. */
  private final Map<List<String>, List<IdenticalRows>> tied = new LinkedHashMap<>();

  private final Set<List<String>> overflowed = new HashSet<>();

  LatestRows(ReconcileRule rule) {
    this.expected = new ExpectedRows(rule);
  }

  void offer(IdenticalRows rows) {
    SideRow row = rows.parts.get(0);
    List<String> key = expected.key(row, Match.EQUAL).stream().map(Cell::literal).collect(toList());
    List<IdenticalRows> best = tied.computeIfAbsent(key, unused -> new ArrayList<>());
    int order =
        best.isEmpty() ? 0 : VersionOrder.compare(row.version, best.get(0).parts.get(0).version);
    if (order > 0) {
      best.clear();
      overflowed.remove(key);
    }
    if (order >= 0 && best.size() < SharedKey.MAX_UNEQUAL_ROWS) {
      best.add(rows);
    } else if (order >= 0) {
      overflowed.add(key);
    }
  }

  /** Whether more rows have tied than could be kept. */
  boolean overflowed() {
    return !overflowed.isEmpty();
  }

  /**
   * Ends the group, with one row for each key. Of tied rows a job may keep any, and {@code choose}
   * says which it did.
   */
  List<IdenticalRows> take(Function<List<IdenticalRows>, IdenticalRows> choose) {
    List<IdenticalRows> latest =
        tied.values().stream()
            .map(choose)
            .map(rows -> new IdenticalRows(rows.parts, 1))
            .collect(toList());
    tied.clear();
    overflowed.clear();
    return latest;
  }
}
