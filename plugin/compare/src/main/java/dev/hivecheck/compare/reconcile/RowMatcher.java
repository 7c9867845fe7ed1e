package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.SharedKey;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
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
 */
public final class RowMatcher {
  /** Is told of each row that differs for a check, and of how many times it is there. */
  public interface Listener {
    void differs(int check, Sample row, long times);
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
  }

  /** Takes {@code count} identical rows. Groups may come in any order, but each must come whole. */
  public void accept(Candidate next, long count) {
    if (last == null || lastRows == null || Candidate.ORDER.compare(last, next) != 0) {
      lastRows = startRows(next);
      last = next;
    }
    lastRows.count += count;
    (lastRows.isSource() ? source : target).rows += count;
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
    (rows.isSource() ? source : target).sameDigest.add(rows);
    return rows;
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
    // A document with no element has no row to meet, and shares its digest with none.
    while (!source.sameDigest.isEmpty() && source.sameDigest.element().parts.get(0).rowless) {
      pairing.leaveAlone(source.sameDigest.remove());
    }
    long changed = pairing.changedRows();
    pairing.pairBest(source.sameDigest, target.sameDigest);
    pairedUnequalLookalikes |= pairing.changedRows() > changed;
    source.keepLeftOvers();
    target.keepLeftOvers();
    if (Math.max(source.leftOver.size(), target.leftOver.size()) > SharedKey.MAX_UNEQUAL_ROWS) {
      overflowed = true;
      pairing.pairInOrder(source.leftOver, target.leftOver);
      leaveUnpaired(SharedKey.MAX_UNEQUAL_ROWS);
    }
  }

  private void endKey() {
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
