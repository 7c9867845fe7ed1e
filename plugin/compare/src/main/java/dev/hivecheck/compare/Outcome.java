package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What comparing one row has found. One instance serves row after row, so that a matching row
 * allocates nothing.
 */
public final class Outcome implements RowFigures {
  private static final long DIFFERS = 0xbb67ae8584caa73bL;

  private final Set<Kind> allowed;
  private final List<Difference> differences = new ArrayList<>();
  private final BitSet foundPaths = new BitSet();
  private Set<Kind> allowedInColumn = Collections.emptySet();
  private @Nullable Json original;
  private long keyDigest;
  private long entries;
  private long sourceSum;
  private long targetSum;

  public Outcome(Set<Kind> allowed) {
    this.allowed = allowed;
  }

  public void startRow(long digestOfKey) {
    keyDigest = digestOfKey;
    entries = 0;
    sourceSum = 0;
    targetSum = 0;
    differences.clear();
  }

  /**
   * Until {@link #endColumn}, differences are those of one column.
   *
   * @param alsoAllowed the column's own leniency
   * @param converted the JSON's value, if the column's steps have changed it
   */
  public void startColumn(Set<Kind> alsoAllowed, @Nullable Json converted) {
    allowedInColumn = alsoAllowed;
    original = converted;
  }

  public void endColumn() {
    startColumn(Collections.emptySet(), null);
  }

  /** Counts entries that are equal on both sides, given the sum of the source's digests. */
  public void addEqual(long count, long digests) {
    entries += count;
    sourceSum += digests;
    targetSum += digests;
  }

  /** Counts an entry that differs. The digest of a side that lacks it is zero. */
  public void addUnequal(Difference difference, long source, long target) {
    entries++;
    addFault(difference, source, target);
  }

  /** Notes a difference that is no entry of its own. */
  public void addFault(Difference difference, long source, long target) {
    sourceSum += source;
    if (allowed.contains(difference.kind()) || allowedInColumn.contains(difference.kind())) {
      targetSum += source;
    } else {
      targetSum += target;
      differences.add(original == null ? difference : difference.from(Excerpt.of(original, 0)));
    }
  }

  public void markFound(int path) {
    foundPaths.set(path);
  }

  @Override
  public long rows() {
    return 1;
  }

  @Override
  public BitSet foundPaths() {
    return foundPaths;
  }

  public boolean differs() {
    return !differences.isEmpty();
  }

  @Override
  public List<Difference> differences() {
    return differences.isEmpty() ? Collections.emptyList() : Difference.sorted(differences);
  }

  @Override
  public long entries() {
    return entries;
  }

  /** Depends on the source and the row's key alone. */
  @Override
  public long sourceDigest() {
    return Digest.bind(keyDigest, sourceSum);
  }

  /**
   * The source's digest unless the row differs. Then it is salted, so that faults in two rows
   * cannot cancel.
   */
  @Override
  public long targetDigest() {
    return differs() ? Digest.bind(keyDigest, Digest.bind(DIFFERS, targetSum)) : sourceDigest();
  }
}
