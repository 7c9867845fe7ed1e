package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import java.util.Arrays;

/** Digests of a row that either side can compute by itself. */
final class Fingerprint {
  private static final long STRUCT_IS_THERE = 0x3c6ef372fe94f82bL;

  private final LinkRule link;
  private final long[] columnNames;
  private final long[] ignored;

  Fingerprint(LinkRule link) {
    this.link = link;
    columnNames =
        link.pair().columns().stream().mapToLong(column -> Digest.of(column.name())).toArray();
    ignored = link.ignoredNames().stream().mapToLong(Digest::of).sorted().toArray();
  }

  /**
   * Over the exact text of a packed target row, or of a source's ideal. If two agree, the rows are
   * equal.
   */
  long exact(Bytes row) {
    int cell = Packed.skip(row, 0, link.keyShapes().size());
    if (link.isObject()) {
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
}
