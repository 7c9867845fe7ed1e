package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnComparator;
import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.tally.Kind;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Finds all columns' values in one pass, counts those that are surely equal, and hands the rest to
 * {@link ColumnComparator}.
 */
final class FastColumnsComparator implements FastComparator {
  private final JsonScanner json = new JsonScanner();
  private final PathWalker walker = new PathWalker(json, Collections.emptyList());
  private final boolean canRead;
  private final boolean isComplete;
  private final FastColumn[] columns;

  /** For each column that may hold a time cut or whole, its rule for the whole. */
  private final @Nullable FastColumn[] uncut;

  private final FastEquality[] equalities;

  FastColumnsComparator(Expected.JsonColumns expected, boolean mayRound) {
    canRead = FastColumn.canRead(expected);
    isComplete = expected.isComplete();
    walker.add(expected.path());
    int count = expected.columns().size();
    columns = new FastColumn[count];
    uncut = new FastColumn[count];
    equalities = new FastEquality[count];
    FastEquality exact = new FastEquality(json, false);
    FastEquality lenient = new FastEquality(json, true);
    for (int i = 0; i < count; i++) {
      ColumnRule rule = expected.columns().get(i);
      ColumnRule whole = rule.uncut();
      columns[i] = new FastColumn(rule, expected.path(), json, walker);
      uncut[i] = whole == null ? null : new FastColumn(whole, expected.path(), json, walker);
      equalities[i] = mayRound || rule.allowed().contains(Kind.ROUNDED) ? lenient : exact;
    }
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes row, int target, Outcome outcome) {
    if (!canRead || length > JsonReader.MAX_DOCUMENT_BYTES) {
      return false;
    }
    json.load(document, start, length);
    if (!walker.walk() || (isComplete && walker.passedOverData())) {
      return false;
    }
    int cell = target;
    for (int i = 0; i < columns.length; i++) {
      if (!countIfEqual(i, row, cell, outcome)) {
        ColumnComparator.compare(
            columns[i].rule, columns[i].parse(), Packed.read(row, cell), outcome);
      }
      cell = Packed.skip(row, cell, 1);
    }
    return true;
  }

  private boolean countIfEqual(int index, Bytes row, int cell, Outcome outcome) {
    FastColumn column = columns[index];
    boolean found = column.select();
    if (found) {
      outcome.markFound(index);
    }
    if (!column.convert()) {
      return false;
    }
    boolean isEntry = found || json.type != Json.Type.NULL;
    long digest = json.digest();
    boolean equal = equalities[index].holds(row, cell) || holdsUncut(index, row, cell);
    if (equal && isEntry) {
      outcome.addEqual(1, Digest.bind(column.nameDigest, digest));
    }
    return equal;
  }

  /** A time is text, which no column rounds. */
  private boolean holdsUncut(int index, Bytes row, int cell) {
    FastColumn whole = uncut[index];
    return whole != null && whole.select() && whole.convert() && equalities[index].holds(row, cell);
  }
}
