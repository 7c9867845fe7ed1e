package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.cell.Bytes;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** {@code hivecheck_pack(packed, packed, packed)}. */
public final class VectorJoin extends PortableExpression {
  private static final int PARTS = 3;

  private transient @Nullable Bytes scratch;

  public VectorJoin() {}

  public VectorJoin(int first, int second, int third, int output) {
    bind(output, first, second, third);
  }

  @Override
  void evaluate(VectorizedRowBatch batch, int row, ColumnVector output) {
    if (scratch == null) {
      scratch = new Bytes();
    }
    VectorPack.appendEarlier(this, batch, row, scratch.truncate(0));
    for (int part = 1; part < PARTS; part++) {
      VectorPack.appendPacked(input(batch, part), row, scratch);
    }
    ((BytesColumnVector) output).setVal(row, scratch.array(), 0, scratch.length());
  }

  @Override
  public Descriptor getDescriptor() {
    return descriptor(PARTS, 0);
  }
}
