package dev.hivecheck.compare.link;

import static java.util.Objects.requireNonNull;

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
 * Matches the rows of two tables as multisets, from a stream in {@link Candidate#ORDER}. A source
 * row meets one target row, for all checks alike. Within a key, rows that are alike but for
 * spelling are paired first, and the others wait for the key's end. Hive runs it for the udf
 * method, and the client for the sql method.
 */
public final class RowMatcher {
  /** Is told of each row that differs for a check, and of how many times it is there. */
  public interface Listener {
    void differs(int check, Sample row, long times);
  }

  /** One table's rows with the present key. */
  private static final class Side {
    final Deque<IdenticalRows> alike = new ArrayDeque<>();
    final Deque<IdenticalRows> waiting = new ArrayDeque<>();
    long rows;
    boolean anyWaited;

    void moveAlikeToWaiting() {
      anyWaited |= !alike.isEmpty();
      waiting.addAll(alike);
      alike.clear();
    }
  }

  private final List<PairedRows> checks;
  private final Pairing pairing;
  private Side source = new Side();
  private Side target = new Side();
  private boolean overflowed;
  private boolean respelt;
  private @Nullable Candidate last;
  private @Nullable IdenticalRows lastRows;

  public RowMatcher(List<LinkRule> links) {
    this(links, (check, row, times) -> {});
  }

  public RowMatcher(List<LinkRule> links, Listener listener) {
    checks =
        IntStream.range(0, links.size())
            .mapToObj(
                i -> new PairedRows(links.get(i), (row, times) -> listener.differs(i, row, times)))
            .collect(Collectors.toList());
    pairing = new Pairing(links, checks);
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
    if (last == null || !sameGroup || last.likeness != next.likeness) {
      closeAlike();
    }
    if (!sameGroup) {
      closeGroup();
    }
    IdenticalRows rows = new IdenticalRows(SideRow.decode(next.payload), 0);
    (rows.isSource() ? source : target).alike.add(rows);
    return rows;
  }

  /** Each check's totals. */
  public List<Totals> finish() {
    closeAlike();
    closeGroup();
    return checks.stream().map(check -> check.totals).collect(Collectors.toList());
  }

  /**
   * Whether two rows differed in spelling alone. Only then could a caller that had paired some
   * equal rows by itself have taken a partner that another row needed.
   */
  public boolean foundRespeltRows() {
    return respelt;
  }

  private void closeAlike() {
    // A document with no row has its likeness to itself.
    while (!source.alike.isEmpty() && source.alike.element().parts.get(0).rowless) {
      pairing.leaveAlone(source.alike.remove());
    }
    long changed = pairing.changedRows();
    pairing.pairBest(source.alike, target.alike);
    respelt |= pairing.changedRows() > changed;
    source.moveAlikeToWaiting();
    target.moveAlikeToWaiting();
    if (Math.max(source.waiting.size(), target.waiting.size()) > SharedKey.MAX_UNEQUAL_ROWS) {
      overflowed = true;
      pairing.pairInOrder(source.waiting, target.waiting);
      release(SharedKey.MAX_UNEQUAL_ROWS);
    }
  }

  private void closeGroup() {

    long rows = Math.max(source.rows, target.rows);
    if ((source.anyWaited || target.anyWaited)
        && rows >= SharedKey.FAR_FROM_UNIQUE
        && Math.min(source.rows, target.rows) > 0) {
      noteSharedKey(rows, overflowed && source.anyWaited && target.anyWaited);
    }
    pairing.pairBest(source.waiting, target.waiting);
    release(0);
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
   * Gives up on the rows that have waited longest, until each side has no more than {@code kept}.
   */
  private void release(int kept) {
    for (Side side : Arrays.asList(source, target)) {
      while (side.waiting.size() > kept) {
        pairing.leaveAlone(side.waiting.remove());
      }
    }
  }
}
