package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes, straight from a source's bytes, the packed rows that a verbatim job would make of it. It
 * serves a {@code map<string,string>} and columns, and agrees with {@link LinkedSource}.
 */
public final class FastIdeals {
  /** Takes each row, which the next one overwrites. */
  public interface Sink {
    void accept(Bytes row, long entries);
  }

  private final JsonScanner json = new JsonScanner();
  private final Bytes out = new Bytes();
  private final RowKeys keys;
  private final LinkRule link;
  private final PairRule rule;

  /**
   * The pair's paths, its own path, the array, and then each key's. Each walker has a place for
   * all.
   */
  private final List<JsonPath> paths = new ArrayList<>();

  private final PathWalker document;
  private final PathWalker element;
  private final int base;

  public FastIdeals(LinkRule link, PairRule rule) {
    this.link = link;
    this.rule = rule;
    paths.addAll(rule.paths());
    base = paths.size();
    paths.add(rule.path());
    paths.add(link.each() == null ? JsonPath.ROOT : link.each());
    link.keyPaths().forEach(path -> paths.add(path == null ? JsonPath.ROOT : path));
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

  private boolean writeRow(Bytes row, BitSet foundPaths, Sink sink) {
    out.truncate(0);
    int cell = 0;
    for (int i = 0; i < link.keyShapes().size(); i++) {
      if (link.keyPaths().get(i) == null) {
        LinkedSource.writeAs(link.keyShapes().get(i), row, cell, out);
        cell = Packed.skip(row, cell, 1);
      } else if (!writeValue(select(base + 2 + i), link.keyShapes().get(i), null)) {
        return false;
      }
    }
    boolean hasBase = select(base);
    if (hasBase && json.type != Json.Type.OBJECT) {
      return false;
    }
    long entries =
        rule.columns().isEmpty() ? writeMap(hasBase, foundPaths) : writeColumns(foundPaths);
    if (entries >= 0) {
      sink.accept(out, entries);
    }
    return entries >= 0;
  }

  private long writeColumns(BitSet foundPaths) {
    long entries = 0;
    for (int i = 0; i < base; i++) {
      ColumnRule column = rule.columns().get(i);
      boolean found = select(i);
      if (found) {
        foundPaths.set(i);
      }
      if (!writeValue(found, link.shapes().get(i), column)) {
        return -1;
      }
      entries += found || column.fallback() != null ? 1 : 0;
    }
    return entries;
  }

  private boolean writeValue(boolean found, Shape shape, @Nullable ColumnRule column) {
    if (found
        && (column == null || Verbatim.isUntouched(column, json))
        && Verbatim.writeIfPlain(json, shape.type(), out)) {
      return true;
    }
    Json value = found ? Verbatim.parse(json) : null;
    Json expected = column == null ? value : column.expected(value);
    Cell ideal = expected == null ? Cell.NULL : shape.ideal(expected);
    if (ideal != null) {
      Packed.write(out, ideal);
    }
    return ideal != null;
  }

  /**
   * Returns the number of entries, or -1. The scanner's last value is the object, if there is one.
   */
  private long writeMap(boolean found, BitSet foundPaths) {
    int map = out.length();
    Packed.writeNested(out, CellType.MAP, 0);
    if (!found) {
      return 0;
    }
    foundPaths.set(0);
    json.seek(json.textStart + 1);
    keys.startRow();
    int entries = 0;
    while (!json.take('}')) {
      json.take(',');
      json.key();
      int key = keys.number(json.buffer, json.textStart, json.textLength);
      boolean wanted = !keys.isIgnored(key);
      if (wanted) {
        if (keys.swapNote(key, RowKeys.MET) == RowKeys.MET) {
          return -1;
        }
        Packed.writeScalar(
            out, CellType.STRING, json.buffer.array(), json.textStart, json.textLength);
      }
      // A null that may be dropped is the plain path's to decide.
      if (!json.value()
          || (wanted
              && json.type == Json.Type.NULL
              && rule.allowed().contains(Kind.DROPPED_NULL))) {
        return -1;
      }
      entries += wanted && Verbatim.writeIfPlain(json, CellType.STRING, out) ? 1 : 0;
    }
    Packed.resize(out, map, 2 * entries);
    return entries;
  }
}
