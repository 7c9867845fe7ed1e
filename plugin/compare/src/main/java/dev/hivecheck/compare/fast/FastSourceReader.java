package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of a source's checksum. For each row that a document should become, it writes the
 * packed row that a correct job would store, straight from the document's bytes.
 *
 * <p>It declines any document that is unusual. The plain reader then takes over, and the two are
 * property-tested to give the same checksum.
 */
public final class FastSourceReader {
  /** Takes each expected row. The bytes are overwritten by the next one. */
  public interface Sink {
    void accept(Bytes row, long entries);

    /** A map's entries are not written out: {@code digests} is the sum of their digests. */
    void accept(Bytes key, long entries, long digests);

    /** Counts a document or an element that a filter leaves out. */
    void leaveOut();
  }

  private final JsonScanner json = new JsonScanner();
  private final Bytes out = new Bytes();
  private final ReconcileRule rule;
  private final RowKeys keys;

  private final PathFinder finder;

  /** None if the target is a map. */
  private final List<ColumnRule> columns;

  /**
   * The finder's numbers for each column, the pair, each step of {@code each}, and each part of the
   * key.
   */
  private final int[][] columnPaths;

  private final int[] pairPath;
  private final int[][] eachPaths;
  private final int[][] keyPaths;

  /**
   * Whether the whole document is the map, and nothing else is looked up in it, so that one pass
   * will do.
   */
  private final boolean isAllMap;

  private FastSourceReader(ReconcileRule rule, Expected.FromJson expected) {
    this.rule = rule;
    this.columns = expected.columns();
    List<JsonPath> paths = new ArrayList<>(rule.paths());
    isAllMap = columns.isEmpty() && paths.equals(Collections.singletonList(JsonPath.ROOT));
    paths.add(expected.path());
    finder = new PathFinder(json, paths, rule.rows().each().size());
    columnPaths = expected.pathsByValue().stream().map(finder::numbers).toArray(int[][]::new);
    pairPath = finder.numbers(Collections.singletonList(expected.path()));
    eachPaths =
        rule.rows().each().stream()
            .map(step -> finder.numbers(Collections.singletonList(step.path())))
            .toArray(int[][]::new);
    keyPaths =
        rule.key().stream()
            .map(ReconcileRule.KeyPart::rule)
            .map(part -> part == null ? new int[0] : finder.numbers(part.paths()))
            .toArray(int[][]::new);
    keys = new RowKeys(expected.ignoredKeys());
  }

  /**
   * Null for a rule that has no fast path. Maps of strings have one, and so have columns that need
   * not be complete, unless they read arrays side by side.
   */
  public static @Nullable FastSourceReader of(ReconcileRule rule) {
    if (!rule.paths().stream().allMatch(path -> path.isFixed() || path.isIndex())) {
      return null;
    }
    if (rule.expected() instanceof Expected.JsonObject) {
      DataType type = rule.types().get(0);
      boolean ofStrings =
          type.is(CellType.MAP)
              && type.flatten().skip(1).allMatch(part -> part.is(CellType.STRING));
      return ofStrings ? new FastSourceReader(rule, (Expected.JsonObject) rule.expected()) : null;
    }
    if (rule.expected() instanceof Expected.JsonColumns) {
      Expected.JsonColumns expected = (Expected.JsonColumns) rule.expected();
      return expected.allStartAtKeys() && !expected.isComplete()
          ? new FastSourceReader(rule, expected)
          : null;
    }
    return null;
  }

  /**
   * Returns false to decline the document; the caller must then discard what the sink took of it.
   * {@code row} has the key's columns.
   */
  public boolean write(
      Bytes row, byte[] text, int start, int length, BitSet foundPaths, Sink sink) {
    if (length > JsonReader.MAX_DOCUMENT_BYTES) {
      return false;
    }
    json.load(text, start, length);
    if (isAllMap) {
      boolean summed = writeKey(row) && sumMap(sink) && json.atEnd();
      foundPaths.set(0, summed || foundPaths.get(0));
      return summed;
    }
    return finder.walker(0).walk()
        && json.atEnd()
        && (isLeftOut(rule.rows().documentFilters(), sink)
            || writeElements(0, row, foundPaths, sink));
  }

  private boolean isLeftOut(List<RowFilter> filters, Sink sink) {
    boolean leftOut = !filters.isEmpty() && !RowFilter.pass(filters, finder::valueAt);
    if (leftOut) {
      sink.leaveOut();
    }
    return leftOut;
  }

  /** Writes the rows that the steps of {@code each} make, from the one with this index on. */
  private boolean writeElements(int level, Bytes row, BitSet foundPaths, Sink sink) {
    if (level == eachPaths.length) {
      return isLeftOut(rule.rows().rowFilters(), sink) || writeRow(row, foundPaths, sink);
    }
    if (!finder.select(eachPaths[level]) || json.type != Json.Type.ARRAY) {
      return false;
    }
    EachStep step = rule.rows().each().get(level);
    int signs = eachPaths.length - level;
    json.seek(json.textStart + 1);
    int scratch = json.buffer.length();
    int index = 0;
    for (; !json.take(']'); index++) {
      json.take(',');
      finder.setIndex(signs, index);
      boolean isObject = json.peek() == '{' && finder.walker(signs).walk();
      int next = json.position();
      if (!isObject
          || !(isLeftOut(step.filters(), sink)
              || writeElements(level + 1, row, foundPaths, sink))) {
        return false;
      }
      json.buffer.truncate(scratch);
      json.seek(next);
    }
    return index > 0 || !step.isOuter();
  }

  private boolean writeKey(Bytes row) {
    out.truncate(0);
    int cell = 0;
    for (int i = 0; i < keyPaths.length; i++) {
      ReconcileRule.KeyPart part = rule.key().get(i);
      ColumnRule fromJson = part.rule();
      if (fromJson == null) {
        ExpectedCells.writeCopy(row, cell, part.type(), rule.worstAllowed(i), out);
        cell = Packed.skip(row, cell, 1);
      } else if (!writeValue(
          finder.select(keyPaths[i]), fromJson, part.type(), rule.worstAllowed(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean writeRow(Bytes row, BitSet foundPaths, Sink sink) {
    if (!writeKey(row)) {
      return false;
    }
    boolean hasObject = finder.select(pairPath);
    if (hasObject && json.type != Json.Type.OBJECT) {
      return false;
    }
    if (!columns.isEmpty()) {
      return writeColumns(foundPaths, sink);
    }
    if (!hasObject) {
      sink.accept(out, 0, 0);
      return true;
    }
    foundPaths.set(0);
    json.seek(json.textStart);
    return sumMap(sink);
  }

  private boolean writeColumns(BitSet foundPaths, Sink sink) {
    long entries = 0;
    for (int i = 0; i < columns.size(); i++) {
      boolean found = finder.select(columnPaths[i]);
      if (found) {
        foundPaths.set(i);
      }
      int cell = out.length();
      if (!writeValue(
          found, columns.get(i), rule.types().get(i), rule.worstAllowed(keyPaths.length + i))) {
        return false;
      }
      entries += found || Packed.typeAt(out, cell) != CellType.NULL ? 1 : 0;
    }
    sink.accept(out, entries);
    return true;
  }

  private boolean writeValue(boolean found, ColumnRule column, DataType type, Match worst) {
    if (found
        && Verbatim.isUntouched(column, json)
        && Verbatim.writeIfPlain(json, type.cellType(), out)) {
      return true;
    }
    Cell cell = column.expectedCell(found ? Verbatim.parse(json) : null, type, worst);
    if (cell != null) {
      Packed.write(out, cell);
    }
    return cell != null;
  }

  /** Reads the scanner's next value, which must be an object. */
  private boolean sumMap(Sink sink) {
    if (!json.take('{')) {
      return false;
    }
    keys.startRow();
    long entries = 0;
    long digests = 0;
    for (boolean first = true; !json.take('}'); first = false) {
      if (!(first || json.take(',')) || !json.key()) {
        return false;
      }
      int key = keys.number(json.buffer, json.textStart, json.textLength);
      if (!json.value()) {
        return false;
      }
      if (!keys.isIgnored(key)) {
        // A repeated key, and a null that the job may drop, are left to the plain reader.
        if (keys.swapNote(key, RowKeys.MET) == RowKeys.MET
            || (json.type == Json.Type.NULL && rule.allowed().contains(Kind.DROPPED_NULL))) {
          return false;
        }
        entries++;
        digests += Digest.bind(keys.digest(key), Verbatim.digest(json));
      }
    }
    sink.accept(out, entries, digests);
    return true;
  }
}
