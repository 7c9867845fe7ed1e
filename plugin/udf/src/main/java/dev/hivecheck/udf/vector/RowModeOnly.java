package dev.hivecheck.udf.vector;

import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Makes Hive run a function's whole stage in row mode. Hive's vectorised Parquet reader gets maps
 * wrong, and a function cannot tell which reader feeds it. The plugin's own queries can.
 */
public final class RowModeOnly extends VectorExpression {
  public RowModeOnly() throws HiveException {
    throw new HiveException("This function runs in row mode, where every reader gives right maps");
  }

  @Override
  public void evaluate(VectorizedRowBatch batch) {}

  @Override
  public String vectorExpressionParameters() {
    return "";
  }

  @Override
  public Descriptor getDescriptor() {
    return PortableExpression.descriptor(0, 0);
  }
}
