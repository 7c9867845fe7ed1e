package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Digests of a row that either side can compute by itself. */
final class Fingerprint {
  private static final long STRUCT_IS_THERE = 0x3c6ef372fe94f82bL;

  private final LinkRule link;
  private final long[] columnNames;
  private final long[] ignored;

  Fingerprint(LinkRule link) {
    this.link = link;
    boolean struct = link.shapes().get(0).type() == CellType.STRUCT;
    columnNames =
        link.pair().columns().stream().mapToLong(column -> Digest.of(column.name())).toArray();
    ignored =
        link.pair().ignoredKeys().stream()
            .mapToLong(key -> Digest.of(struct ? Equality.fieldName(key) : key))
            .sorted()
            .toArray();
  }

  /**
   * Over the exact text of a packed target row, or of a source's ideal. If two agree, the rows are
   * equal.
   */
  long exact(Bytes row) {
    int cell = Packed.skip(row, 0, link.keyShapes().size());
    if (columnNames.length == 0) {
      return exact(row, entries(row, cell));
    }
    long sum = 0;
    for (long name : columnNames) {
      sum += Packed.typeAt(row, cell) == CellType.NULL ? 0 : Digest.bind(name, of(row, cell));
      cell = Packed.skip(row, cell, 1);
    }
    return exact(row, sum);
  }

  /** The same, from a row's key and the sum of its entries' digests. */
  long exact(Bytes row, long entries) {
    long key = 0;
    int cell = 0;
    for (int i = 0; i < link.keyShapes().size(); i++) {
      key = Digest.bind(key, of(row, cell));
      cell = Packed.skip(row, cell, 1);
    }
    return Digest.bind(key, entries);
  }

  private long entries(Bytes row, int target) {
    boolean struct = Packed.typeAt(row, target) == CellType.STRUCT;
    long sum = struct ? STRUCT_IS_THERE : 0;
    int cell = Packed.content(target);
    for (int left = Packed.sizeAt(row, target) / 2; left > 0; left--) {
      long name = of(row, cell);
      int value = Packed.skip(row, cell, 1);
      boolean counts =
          !(struct && Packed.typeAt(row, value) == CellType.NULL)
              && (ignored.length == 0 || Arrays.binarySearch(ignored, name) < 0);
      sum += counts ? Digest.bind(name, of(row, value)) : 0;
      cell = Packed.skip(row, value, 1);
    }
    return sum;
  }

  private static long of(Bytes row, int cell) {
    CellType type = Packed.typeAt(row, cell);
    if (type == CellType.NULL) {
      return Digest.NULL;
    }
    return type.isNested()
        ? Digest.of(Packed.read(row, cell))
        : Digest.of(row, Packed.content(cell), Packed.sizeAt(row, cell));
  }

  /**
   * Blind to spelling, so that rows which are equal always agree in it. It only brings them
   * together.
   */
  long loose(List<@Nullable Cell> cells) {
    long sum = 0;
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      if (cell != null) {
        sum += columnNames.length == 0 ? looseEntries(cell, ignored) : Digest.bind(i, loose(cell));
      }
    }
    return sum;
  }

  private static long loose(Cell cell) {
    if (cell.type() == CellType.ARRAY) {
      return cell.parts().stream().mapToLong(Fingerprint::loose).reduce(0, Digest::bind);
    }
    if (cell.type().isNested()) {
      return looseEntries(cell, new long[0]);
    }
    String text = cell.text().trim();
    Json parsed =
        text.isEmpty() || "{[-0123456789".indexOf(text.charAt(0)) < 0
            ? null
            : JsonReader.readOrNull(text);
    return parsed == null ? Digest.of(cell) : loose(parsed);
  }

  private static long looseEntries(Cell cell, long[] ignored) {
    long sum = 0;
    for (int i = 0; i < cell.entryCount(); i++) {
      long name = Digest.of(cell.key(i));
      sum +=
          cell.value(i).isNull() || Arrays.binarySearch(ignored, name) >= 0
              ? 0
              : Digest.bind(name, loose(cell.value(i)));
    }
    return sum;
  }

  private static long loose(Json value) {
    long sum =
        value.isContainer()
            ? 0
            : Digest.of(
                value.is(Json.Type.NUMBER)
                    ? String.valueOf(Numbers.canonical(value.text()))
                    : value.text());
    for (Json item : value.items()) {
      sum = Digest.bind(sum, loose(item));
    }
    for (Map.Entry<String, Json> member : value.members().entrySet()) {
      sum += Digest.bind(Digest.of(member.getKey()), loose(member.getValue()));
    }
    return sum;
  }
}
