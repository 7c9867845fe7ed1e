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

  static void packMap(ColumnVector column, int row, Bytes out) {
    int index = PortableExpression.indexOf(column, row);
    if (index < 0) {
      Packed.writeNull(out);
      return;
    }
    MapColumnVector map = (MapColumnVector) column;
    int first = (int) map.offsets[index];
    int count = (int) map.lengths[index];
    Packed.writeNested(out, CellType.MAP, 2 * count);
    for (int entry = first; entry < first + count; entry++) {
      packString(map.keys, entry, out);
      packString(map.values, entry, out);
    }
  }

  static void packString(ColumnVector column, int row, Bytes out) {
    BytesColumnVector strings = (BytesColumnVector) column;
    int index = PortableExpression.indexOf(strings, row);
    if (index < 0) {
      Packed.writeNull(out);
    } else if (strings.length[index] == 0) {
      // ORC gives an empty string no array.
      Packed.writeScalar(out, CellType.STRING, VectorCompare.NO_BYTES, 0, 0);
    } else {
      Packed.writeScalar(
          out, CellType.STRING, strings.vector[index], strings.start[index], strings.length[index]);
    }
  }
}
