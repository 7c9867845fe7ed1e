package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.ReconcileRule;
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
import java.util.stream.Collectors;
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
  }

  private final JsonScanner json = new JsonScanner();
  private final Bytes out = new Bytes();
  private final ReconcileRule rule;
  private final RowKeys keys;

  /** None if the target is a map. */
  private final List<ColumnRule> columns;

  /**
   * Every path that is looked up: each column's, the pair's own, that of {@code each}, and each of
   * the key's.
   */
  private final List<JsonPath> paths = new ArrayList<>();

  private final int pairPath;
  private final int eachPath;
  private final int firstKeyPath;

  /** One finds the paths that start at {@code $}, and the other those that start at {@code @}. */
  private final PathWalker document;

  private final PathWalker element;

  /**
   * Whether the whole document is the map, and nothing else is looked up in it, so that one pass
   * will do.
   */
  private final boolean isAllMap;

  private FastSourceReader(
      ReconcileRule rule, Expected.FromJson expected, List<ColumnRule> columns) {
    this.rule = rule;
    this.columns = columns;
    paths.addAll(expected.paths());
    pairPath = paths.size();
    eachPath = pairPath + 1;
    firstKeyPath = pairPath + 2;
    paths.add(expected.path());
    paths.add(rule.each() == null ? JsonPath.ROOT : rule.each());
    rule.key().forEach(part -> paths.add(part.path() == null ? JsonPath.ROOT : part.path()));
    isAllMap =
        columns.isEmpty()
            && expected.path().equals(JsonPath.ROOT)
            && rule.each() == null
            && rule.key().stream().allMatch(part -> part.path() == null);
    document = walker(false);
    element = walker(true);
    keys = new RowKeys(expected.ignoredKeys());
  }

  /**
   * Null for a rule that has no fast path. Maps of strings have one, and so have columns that need
   * not be complete.
   */
  public static @Nullable FastSourceReader of(ReconcileRule rule) {
    if (rule.expected() instanceof Expected.JsonObject) {
      DataType type = rule.types().get(0);
      boolean ofStrings =
          type.is(CellType.MAP)
              && type.flatten().skip(1).allMatch(part -> part.is(CellType.STRING));
      return ofStrings
          ? new FastSourceReader(
              rule, (Expected.JsonObject) rule.expected(), Collections.emptyList())
          : null;
    }
    if (rule.expected() instanceof Expected.JsonColumns) {
      Expected.JsonColumns expected = (Expected.JsonColumns) rule.expected();
      return expected.allStartAtKeys() && !expected.isComplete()
          ? new FastSourceReader(rule, expected, expected.columns())
          : null;
    }
    return null;
  }

  /** The other walker's paths are replaced by the root, so that both number the paths alike. */
  private PathWalker walker(boolean ofElement) {
    return new PathWalker(
        json,
        paths.stream()
            .map(path -> path.startsAtElement() == ofElement ? path : JsonPath.ROOT)
            .collect(Collectors.toList()));
  }

  private boolean select(int path) {
    return (paths.get(path).startsAtElement() ? element : document).select(path);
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
    if (!document.walk() || !json.atEnd()) {
      return false;
    }
    if (rule.each() == null) {
      return writeRow(row, foundPaths, sink);
    }
    if (!select(eachPath) || json.type != Json.Type.ARRAY) {
      return false;
    }
    json.seek(json.textStart + 1);
    int scratch = json.buffer.length();
    while (!json.take(']')) {
      json.take(',');
      boolean isObject = json.peek() == '{' && element.walk();
      int next = json.position();
      if (!isObject || !writeRow(row, foundPaths, sink)) {
        return false;
      }
      json.buffer.truncate(scratch);
      json.seek(next);
    }
    return true;
  }

  private boolean writeKey(Bytes row) {
    out.truncate(0);
    int cell = 0;
    for (int i = 0; i < rule.key().size(); i++) {
      ReconcileRule.KeyPart part = rule.key().get(i);
      if (part.path() == null) {
        ExpectedCells.writeCopy(row, cell, part.type(), rule.worstAllowed(), out);
        cell = Packed.skip(row, cell, 1);
      } else if (!writeValue(select(firstKeyPath + i), part.type(), null)) {
        return false;
      }
    }
    return true;
  }

  private boolean writeRow(Bytes row, BitSet foundPaths, Sink sink) {
    if (!writeKey(row)) {
      return false;
    }
    boolean hasObject = select(pairPath);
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
      ColumnRule column = columns.get(i);
      boolean found = select(i);
      if (found) {
        foundPaths.set(i);
      }
      if (!writeValue(found, rule.types().get(i), column)) {
        return false;
      }
      entries += found || column.fallback() != null ? 1 : 0;
    }
    sink.accept(out, entries);
    return true;
  }

  private boolean writeValue(boolean found, DataType type, @Nullable ColumnRule column) {
    if (found
        && (column == null || Verbatim.isUntouched(column, json))
        && Verbatim.writeIfPlain(json, type.cellType(), out)) {
      return true;
    }
    Json value = found ? Verbatim.parse(json) : null;
    Json expected = column == null ? value : column.expected(value);
    Cell cell =
        expected == null ? Cell.NULL : ExpectedCells.ofJson(expected, type, rule.worstAllowed());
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
