package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFigures;
import dev.hivecheck.compare.RowJudge;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.fast.FastSourceReader;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Sample;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side's checksum, for one check. A source row counts as the row that a correct job would make
 * of it. If there is no such row it is salted, so that the checksums differ and the join looks at
 * it.
 */
public final class SideChecksum implements RowJudge, RowFigures, FastSourceReader.Sink {
  private static final long SALT = 0xa54ff53a5f1d36f1L;

  private final ReconcileRule rule;
  private final boolean isSource;
  private final boolean onlyCopies;
  private final ExactDigest exact;
  private final KeyBucket buckets;
  private final SourceReader plain;
  private final ExpectedRows expectedRows;
  private final @Nullable FastSourceReader fast;

  private final Bytes converted = new Bytes();
  private final Bytes rowDigests = new Bytes();
  private final BitSet foundPaths = new BitSet();
  private long rows;
  private long leftOut;
  private long entries;
  private long digest;
  private int bucket;

  public SideChecksum(ReconcileRule rule, boolean isSource) {
    this(rule, isSource, true);
  }

  /** The tests turn the fast path off, to compare the two. */
  SideChecksum(ReconcileRule rule, boolean isSource, boolean allowFast) {
    this.rule = rule;
    this.isSource = isSource;
    this.onlyCopies = !rule.readsJson() && rule.rows().latest().isEmpty();
    this.exact = new ExactDigest(rule);
    this.buckets = new KeyBucket(rule);
    this.plain = new SourceReader(rule);
    this.expectedRows = new ExpectedRows(rule);
    this.fast = allowFast ? FastSourceReader.of(rule) : null;
  }

  @Override
  public RowFigures check(Bytes row, byte[] json, int start, int length) {
    clear();
    if (!isSource) {
      accept(row, 0);
    } else if (onlyCopies) {
      accept(convert(row), rule.types().size());
    } else if (fast == null || !fast.write(row, json, start, length, foundPaths, this)) {
      clear();
      SourceReader.Reading reading = plain.read(row, json, start, length, Collections.emptyList());
      reading.rows.stream().filter(each -> !each.isVoid()).forEach(this::add);
      leftOut = reading.leftOut;
    }
    return this;
  }

  private Bytes convert(Bytes row) {
    converted.truncate(0);
    int cell = 0;
    int keys = rule.key().size();
    for (int i = 0; i < keys + rule.types().size(); i++) {
      ExpectedCells.writeCopy(
          row,
          cell,
          i < keys ? rule.key().get(i).type() : rule.types().get(i - keys),
          rule.worstAllowed(i),
          converted);
      cell = Packed.skip(row, cell, 1);
    }
    return converted;
  }

  private void clear() {
    rowDigests.truncate(0);
    rows = 0;
    leftOut = 0;
    entries = 0;
    digest = 0;
    bucket = 0;
  }

  private void add(SideRow row) {
    Extract extract = requireNonNull(row.extract);
    foundPaths.or(extract.foundPaths());
    List<Cell> expected = expectedRows.passing(row);
    if (expected == null) {
      Bytes key = Packed.of(expectedRows.key(row, Match.EQUAL));
      count(key, 0, Digest.bind(SALT, Digest.of(row.encode())));
      return;
    }
    accept(Packed.of(expected), expectedRows.entries(row, expected));
  }

  @Override
  public void leaveOut() {
    leftOut++;
  }

  private void accept(Bytes row, long itsEntries) {
    count(row, itsEntries, exact.of(row));
  }

  @Override
  public void accept(Bytes key, long itsEntries, long digests) {
    count(key, itsEntries, exact.of(key, digests));
  }

  private void count(Bytes key, long itsEntries, long itsDigest) {
    bucket = rows == 0 ? buckets.of(key) : bucket;
    rows++;
    entries += itsEntries;
    digest += itsDigest;
    JointChecksum.append(itsDigest, bucket, rowDigests);
  }

  /** The digest of each row that the last one stood for, for {@link JointChecksum}. */
  public Bytes rowDigests() {
    return rowDigests;
  }

  @Override
  public @Nullable Sample sample(Bytes row) {
    return null;
  }

  @Override
  public List<Difference> differences() {
    return Collections.emptyList();
  }

  @Override
  public long rows() {
    return rows;
  }

  @Override
  public long leftOut() {
    return leftOut;
  }

  @Override
  public int bucket() {
    return bucket;
  }

  @Override
  public long entries() {
    return entries;
  }

  @Override
  public long sourceDigest() {
    return isSource ? digest : 0;
  }

  @Override
  public long targetDigest() {
    return isSource ? 0 : digest;
  }

  @Override
  public BitSet foundPaths() {
    return foundPaths;
  }
}
