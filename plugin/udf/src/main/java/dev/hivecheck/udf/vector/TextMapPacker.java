package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;

/**
 * {@link VectorPacker} for strings and {@code map<string,string>}, with the tests of types taken
 * out of the loop.
 */
final class TextMapPacker {
  private TextMapPacker() {}

  static void packMap(ColumnVector column, int index, Bytes out) {
    MapColumnVector map = (MapColumnVector) column;
    int first = (int) map.offsets[index];
    int count = (int) map.lengths[index];
    out.reserve(touch((BytesColumnVector) map.values, first, count));
    Packed.writeNested(out, CellType.MAP, 2 * count);
    for (int entry = first; entry < first + count; entry++) {
      packString(map.keys, entry, out);
      packString(map.values, entry, out);
    }
  }

  /**
   * Values lie all over ORC's dictionary. Reading a byte of each first lets their cache misses
   * overlap. The result is 0 or 1, and is used only so that the JIT keeps the loop.
   */
  private static int touch(BytesColumnVector strings, int first, int count) {
    int bits = 0;
    for (int row = first; row < first + count; row++) {
      int index = PortableExpression.indexOf(strings, row);
      if (index >= 0 && strings.length[index] > 0) {
        bits |= strings.vector[index][strings.start[index]];
      }
    }
    return bits & 1;
  }

  private static void packString(ColumnVector column, int row, Bytes out) {
    int index = PortableExpression.indexOf(column, row);
    if (index < 0) {
      Packed.writeNull(out);
    } else {
      packPresentString(column, index, out);
    }
  }

  static void packPresentString(ColumnVector column, int index, Bytes out) {
    BytesColumnVector strings = (BytesColumnVector) column;
    packPrefix(strings, index, strings.length[index], out);
  }

  static void packPrefix(BytesColumnVector strings, int index, int length, Bytes out) {
    if (length == 0) {
      // ORC gives an empty string no array.
      Packed.writeScalar(out, CellType.STRING, VectorCompare.NO_BYTES, 0, 0);
    } else {
      Packed.writeScalar(out, CellType.STRING, strings.vector[index], strings.start[index], length);
    }
  }
}
