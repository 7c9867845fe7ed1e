package dev.hivecheck.compare.link;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.RowFigures;
import dev.hivecheck.compare.RowJudge;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.fast.FastIdeals;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Sample;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums one side of a check by itself. A source row that no target row could equal verbatim is
 * salted, so that the sums differ and the join looks at it.
 */
public final class SideSum implements RowJudge, RowFigures, FastIdeals.Sink {
  private static final long DOUBT = 0xa54ff53a5f1d36f1L;

  private final LinkRule link;
  private final boolean isSource;
  private final boolean readsJson;
  private final Fingerprint fingerprint;
  private final LinkedSource plain;
  private final @Nullable FastIdeals fast;

  private final Bytes converted = new Bytes();
  private final Bytes rowDigests = new Bytes();
  private final BitSet foundPaths = new BitSet();
  private long rows;
  private long entries;
  private long digest;

  public SideSum(LinkRule link, boolean isSource) {
    this(link, isSource, true);
  }

  /** The tests turn the fast path off, to compare the two. */
  SideSum(LinkRule link, boolean isSource, boolean allowFast) {
    this.link = link;
    this.isSource = isSource;
    this.readsJson = link.readsJson();
    this.fingerprint = new Fingerprint(link);
    this.plain = new LinkedSource(link);
    this.fast =
        allowFast && !link.isCopied() && FastIdeals.serves(link, link.pair())
            ? new FastIdeals(link, link.pair())
            : null;
  }

  @Override
  public RowFigures check(Bytes row, byte[] json, int start, int length) {
    clear();
    if (!isSource) {
      accept(row, 0);
    } else if (!readsJson) {
      accept(convert(row), link.shapes().size());
    } else if (fast == null || !fast.write(row, json, start, length, foundPaths, this)) {
      clear();
      plain.read(row, json, start, length).forEach(this::add);
    }
    return this;
  }

  private Bytes convert(Bytes row) {
    converted.truncate(0);
    int cell = 0;
    int keys = link.keyShapes().size();
    for (int i = 0; i < keys + link.shapes().size(); i++) {
      LinkedSource.writeAs(
          i < keys ? link.keyShapes().get(i) : link.shapes().get(i - keys),
          row,
          cell,
          link.worstAllowed(),
          converted);
      cell = Packed.skip(row, cell, 1);
    }
    return converted;
  }

  private void clear() {
    rowDigests.truncate(0);
    rows = 0;
    entries = 0;
    digest = 0;
  }

  private void add(SideRow row) {
    Extract extract = requireNonNull(row.extract);
    foundPaths.or(extract.foundPaths());
    List<Cell> ideal = plain.ideal(row);
    if (ideal == null) {
      count(0, Digest.bind(DOUBT, Digest.of(row.encode())));
      return;
    }
    accept(Packed.of(ideal), link.isCopied() ? link.shapes().size() : extract.members().size());
  }

  @Override
  public void accept(Bytes row, long itsEntries) {
    count(itsEntries, fingerprint.exact(row));
  }

  @Override
  public void accept(Bytes key, long itsEntries, long digests) {
    count(itsEntries, fingerprint.exact(key, digests));
  }

  private void count(long itsEntries, long itsDigest) {
    rows++;
    entries += itsEntries;
    digest += itsDigest;
    JointSum.append(itsDigest, rowDigests);
  }

  /** The digest of each row that the last one stood for, for {@link JointSum}. */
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
