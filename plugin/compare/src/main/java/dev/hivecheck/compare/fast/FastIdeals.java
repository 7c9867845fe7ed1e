package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.link.LinkedSource;
import dev.hivecheck.compare.link.Shape;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes, straight from a source's bytes, the packed rows that a verbatim job would make of it. A
 * {@code map<string,string>} is summed in place of being written. It agrees with {@link
 * LinkedSource}.
 */
public final class FastIdeals {
  /** Takes each row, which the next one overwrites. */
  public interface Sink {
    void accept(Bytes row, long entries);

    /** For a map: the row has just its key, and {@code digests} is the sum over the entries. */
    void accept(Bytes key, long entries, long digests);
  }

  private final JsonScanner json = new JsonScanner();
  private final Bytes out = new Bytes();
  private final RowKeys keys;
  private final LinkRule link;
  private final PairRule rule;
  private final Match worst;

  /**
   * The pair's paths, its own path, the array, and then each key's. Each walker has a place for
   * all.
   */
  private final List<JsonPath> paths = new ArrayList<>();

  private final PathWalker document;
  private final PathWalker element;
  private final int base;

  /** Whether the document is the map, and no path goes into it, so that one pass will do. */
  private final boolean isAllMap;

  public FastIdeals(LinkRule link, PairRule rule) {
    this.link = link;
    this.rule = rule;
    this.worst = link.worstAllowed();
    paths.addAll(rule.paths());
    base = paths.size();
    paths.add(rule.path());
    paths.add(link.each() == null ? JsonPath.ROOT : link.each());
    link.keyPaths().forEach(path -> paths.add(path == null ? JsonPath.ROOT : path));
    isAllMap =
        rule.columns().isEmpty()
            && rule.path().equals(JsonPath.ROOT)
            && link.each() == null
            && link.keyPaths().stream().allMatch(Objects::isNull);
    document = walker(false);
    element = walker(true);
    keys = new RowKeys(rule.ignoredKeys());
  }

  public static boolean serves(LinkRule link, PairRule rule) {
    return rule.columns().isEmpty()
        ? link.shapes().get(0).isTextMap()
        : !rule.isComplete()
            && rule.columns().stream()
                .allMatch(column -> column.path().rootType() == Json.Type.OBJECT);
  }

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
   * After false, all that the sink took of this document is void. {@code row} has the key's
   * columns.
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
    if (link.each() == null) {
      return writeRow(row, foundPaths, sink);
    }
    if (!select(base + 1) || json.type != Json.Type.ARRAY) {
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
    for (int i = 0; i < link.keyShapes().size(); i++) {
      if (link.keyPaths().get(i) == null) {
        LinkedSource.writeAs(link.keyShapes().get(i), row, cell, worst, out);
        cell = Packed.skip(row, cell, 1);
      } else if (!writeValue(select(base + 2 + i), link.keyShapes().get(i), null)) {
        return false;
      }
    }
    return true;
  }

  private boolean writeRow(Bytes row, BitSet foundPaths, Sink sink) {
    if (!writeKey(row)) {
      return false;
    }
    boolean hasBase = select(base);
    if (hasBase && json.type != Json.Type.OBJECT) {
      return false;
    }
    if (!rule.columns().isEmpty()) {
      return writeColumns(foundPaths, sink);
    }
    if (!hasBase) {
      sink.accept(out, 0, 0);
      return true;
    }
    foundPaths.set(0);
    json.seek(json.textStart);
    return sumMap(sink);
  }

  private boolean writeColumns(BitSet foundPaths, Sink sink) {
    long entries = 0;
    for (int i = 0; i < base; i++) {
      ColumnRule column = rule.columns().get(i);
      boolean found = select(i);
      if (found) {
        foundPaths.set(i);
      }
      if (!writeValue(found, link.shapes().get(i), column)) {
        return false;
      }
      entries += found || column.fallback() != null ? 1 : 0;
    }
    sink.accept(out, entries);
    return true;
  }

  private boolean writeValue(boolean found, Shape shape, @Nullable ColumnRule column) {
    if (found
        && (column == null || Verbatim.isUntouched(column, json))
        && Verbatim.writeIfPlain(json, shape.type(), out)) {
      return true;
    }
    Json value = found ? Verbatim.parse(json) : null;
    Json expected = column == null ? value : column.expected(value);
    Cell ideal = expected == null ? Cell.NULL : shape.ideal(expected, worst);
    if (ideal != null) {
      Packed.write(out, ideal);
    }
    return ideal != null;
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
        // A null that may be dropped is the plain path's to decide.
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
