package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.SharedKey;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each source row at most one target row as its partner, for all checks at once, and has the
 * checks judge each pair. The server runs it for the udf method, and the client for the sql method.
 *
 * <p>The rows of both tables arrive as one stream in {@link Candidate#ORDER}: by key, and then by
 * {@link LooseDigest}. Rows with the same key and digest are probably equal, so they are paired
 * first. Those left over are kept until the key's last row has come, and then each is paired with
 * the one most like it. What remains is a missing or an extra row.
 *
 * <p>Under {@code latest}, source rows wait in {@link LatestRows} instead, and one of them joins
 * the left-overs at the key's end.
 */
public final class RowMatcher {
  /** Is told of each row that differs for a check, and of how many times it is there. */
  public interface Listener {
    void differs(int check, Sample row, long times);

    /**
     * Under {@code latest} or {@code distinct}: a source row with this key has met no row that is
     * surely its own.
     */
    default void unsettled(List<Cell> key) {}
  }

  /** One table's rows with the present key. */
  private static final class Side {
    final Deque<IdenticalRows> sameDigest = new ArrayDeque<>();
    final Deque<IdenticalRows> leftOver = new ArrayDeque<>();
    long rows;
    boolean anyLeftOver;

    void keepLeftOvers() {
      anyLeftOver |= !sameDigest.isEmpty();
      leftOver.addAll(sameDigest);
      sameDigest.clear();
    }
  }

  private final List<PairedRows> checks;
  private final Pairing pairing;
  private final Listener listener;
  private final RowRule shape;
  private final LatestRows latest;
  private final RowIdentity identity;

  /** The source's rows with the present digest, once there are several. */
  private final Map<List<String>, IdenticalRows> byIdentity = new HashMap<>();

  private Side source = new Side();
  private Side target = new Side();
  private boolean overflowed;
  private boolean pairedUnequalLookalikes;
  private @Nullable Candidate last;
  private @Nullable IdenticalRows lastRows;

  public RowMatcher(List<ReconcileRule> rules) {
    this(rules, (check, row, times) -> {});
  }

  public RowMatcher(List<ReconcileRule> rules, Listener listener) {
    checks =
        IntStream.range(0, rules.size())
            .mapToObj(
                i -> new PairedRows(rules.get(i), (row, times) -> listener.differs(i, row, times)))
            .collect(Collectors.toList());
    pairing = new Pairing(rules, checks);
    this.listener = listener;
    shape = rules.get(0).rows();
    latest = new LatestRows(rules.get(0));
    identity = new RowIdentity(rules);
  }

  /** Takes {@code count} identical rows. Groups may come in any order, but each must come whole. */
  public void accept(Candidate next, long count) {
    if (last == null || lastRows == null || Candidate.ORDER.compare(last, next) != 0) {
      lastRows = startRows(next);
      last = next;
    }
    boolean countsOnce = lastRows.isSource() && shape.isDistinct();
    long added = countsOnce ? 1 - lastRows.count : count;
    lastRows.count += added;
    (lastRows.isSource() ? source : target).rows +=
        lastRows.parts.get(0).version.isEmpty() ? added : 0;
  }

  private IdenticalRows startRows(Candidate next) {
    boolean sameGroup = last != null && last.group.equals(next.group);
    if (last == null || !sameGroup || last.looseDigest != next.looseDigest) {
      endDigest();
    }
    if (!sameGroup) {
      endKey();
    }
    IdenticalRows rows = new IdenticalRows(SideRow.decode(next.payload), 0);
    if (!rows.parts.get(0).version.isEmpty()) {
      latest.offer(rows);
      return rows;
    }
    IdenticalRows earlier = rows.isSource() && identity.isNeeded() ? sameAs(rows) : null;
    if (earlier != null) {
      return earlier;
    }
    (rows.isSource() ? source : target).sameDigest.add(rows);
    return rows;
  }

  /**
   * An earlier source row that counts as the same. Most rows are the only ones with their digest,
   * and need no identity.
   */
  private @Nullable IdenticalRows sameAs(IdenticalRows rows) {
    IdenticalRows first = source.sameDigest.peek();
    if (first == null) {
      return null;
    }
    if (byIdentity.isEmpty()) {
      byIdentity.put(identity.of(first.parts), first);
    }
    return byIdentity.putIfAbsent(identity.of(rows.parts), rows);
  }

  /** Each check's totals. */
  public List<Totals> finish() {
    endDigest();
    endKey();
    return checks.stream().map(check -> check.totals).collect(Collectors.toList());
  }

  /**
   * Whether two rows had the same loose digest and yet were unequal, as the string "1.5" and the
   * text 1.50 are. A caller that took equal pairs out of the stream beforehand may then have taken
   * the only row that one of them equals.
   */
  public boolean pairedUnequalLookalikes() {
    return pairedUnequalLookalikes;
  }

  private void endDigest() {
    byIdentity.clear();
    // A document with no element has no row to meet, and shares its digest with none.
    while (!source.sameDigest.isEmpty() && source.sameDigest.element().parts.get(0).rowless) {
      pairing.leaveAlone(source.sameDigest.remove());
    }
    long changed = pairing.changedRows();
    pairing.pairBest(source.sameDigest, target.sameDigest);
    pairedUnequalLookalikes |= pairing.changedRows() > changed;
    if (shape.isDistinct()) {
      source.sameDigest.forEach(this::noteUnsettled);
    }
    source.keepLeftOvers();
    target.keepLeftOvers();
    if (Math.max(source.leftOver.size(), target.leftOver.size()) > SharedKey.MAX_UNEQUAL_ROWS) {
      overflowed = true;
      pairing.pairInOrder(source.leftOver, target.leftOver);
      leaveUnpaired(SharedKey.MAX_UNEQUAL_ROWS);
    }
  }

  private void endKey() {
    endLatest();
    long rows = Math.max(source.rows, target.rows);
    if ((source.anyLeftOver || target.anyLeftOver)
        && rows >= SharedKey.FAR_FROM_UNIQUE
        && Math.min(source.rows, target.rows) > 0) {
      noteSharedKey(rows, overflowed && source.anyLeftOver && target.anyLeftOver);
    }
    pairing.pairBest(source.leftOver, target.leftOver);
    leaveUnpaired(0);
    source = new Side();
    target = new Side();
    overflowed = false;
  }

  private void endLatest() {
    boolean tooMany = latest.overflowed();
    for (IdenticalRows rows : latest.take(tied -> pairing.nearest(tied, target.leftOver))) {
      source.leftOver.add(rows);
      source.rows++;
      if (target.leftOver.stream().noneMatch(rows::sharesKeyWith)) {
        noteUnsettled(rows);
      } else if (tooMany
          && target.leftOver.stream().noneMatch(other -> pairing.differences(rows, other) == 0)) {
        noteSharedKey(SharedKey.MAX_UNEQUAL_ROWS, true);
      }
    }
  }

  private void noteUnsettled(IdenticalRows rows) {
    listener.unsettled(checks.get(0).shownKey(rows.parts.get(0)));
  }

  private void noteSharedKey(long rows, boolean tooMany) {
    SideRow row = requireNonNull(lastRows).parts.get(0);
    if (!row.key.isEmpty()) {
      SharedKey shared =
          new SharedKey(
              Sample.of(checks.get(0).shownKey(row), Collections.emptyList()), rows, tooMany);
      checks.forEach(check -> check.totals.tally().note(shared));
    }
  }

  /**
   * Counts the oldest left-over rows as missing or extra, until each side has no more than {@code
   * kept}.
   */
  private void leaveUnpaired(int kept) {
    for (Side side : Arrays.asList(source, target)) {
      while (side.leftOver.size() > kept) {
        pairing.leaveAlone(side.leftOver.remove());
      }
    }
  }
}
