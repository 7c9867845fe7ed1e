package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;

/** Packs values of one type straight from their column vector, to the same bytes as in row mode. */
interface VectorPacker {
  /** {@code index} is where the vector keeps a value that is not NULL. */
  void packPresent(ColumnVector vector, int index, Bytes out);

  default void pack(ColumnVector vector, int row, Bytes out) {
    int index = PortableExpression.indexOf(vector, row);
    if (index < 0) {
      Packed.writeNull(out);
    } else {
      packPresent(vector, index, out);
    }
  }
}
