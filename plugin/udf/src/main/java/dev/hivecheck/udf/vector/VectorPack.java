package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.cell.Bytes;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** {@code hivecheck_pack}. Hive picks a class by its descriptor, so each form has one. */
public abstract class VectorPack extends PortableExpression {
  private transient @Nullable Bytes scratch;
  private transient @Nullable VectorPacker packer;

  /** The argument that holds the value. Any before it is a packed row. */
  abstract int valueArgument();

  /** Appends a row that {@code expression} takes as its first argument. */
  static void appendEarlier(
      PortableExpression expression, VectorizedRowBatch batch, int row, Bytes out) {
    VectorPack inlined = expression.inlinedPack();
    if (inlined != null) {
      inlined.append(batch, row, out);
      return;
    }
    appendPacked(expression.input(batch, 0), row, out);
  }

  static void appendPacked(ColumnVector packed, int row, Bytes out) {
    BytesColumnVector earlier = (BytesColumnVector) packed;
    int index = indexOf(earlier, row);
    out.append(earlier.vector[index], earlier.start[index], earlier.length[index]);
  }

  /**
   * Whether this reads only the table's own columns. A computed one's vector may be reused before
   * the caller gets to it.
   */
  final boolean canBeInlined() {
    int children = childExpressions == null ? 0 : childExpressions.length;
    return children == 0 || (children == 1 && findInlinablePack() != null);
  }

  private void append(VectorizedRowBatch batch, int row, Bytes out) {
    if (packer == null) {
      packer =
          VectorPackers.of(
              TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
                  inputTypeInfos[valueArgument()]));
    }
    if (valueArgument() > 0) {
      appendEarlier(this, batch, row, out);
    }
    packer.pack(input(batch, valueArgument()), row, out);
  }

  @Override
  final void evaluate(VectorizedRowBatch batch, int row, ColumnVector output) {
    if (scratch == null) {
      scratch = new Bytes();
    }
    append(batch, row, scratch.truncate(0));
    ((BytesColumnVector) output).setVal(row, scratch.array(), 0, scratch.length());
  }

  @Override
  public final Descriptor getDescriptor() {
    return descriptor(valueArgument() + 1, 0);
  }

  /** {@code hivecheck_pack(value)}. */
  public static final class First extends VectorPack {
    public First() {}

    public First(int value, int output) {
      bind(output, value);
    }

    @Override
    int valueArgument() {
      return 0;
    }

    @Override
    boolean takesPackedRow() {
      return false;
    }
  }

  /** {@code hivecheck_pack(packed, value)}. */
  public static final class Next extends VectorPack {
    public Next() {}

    public Next(int packed, int value, int output) {
      bind(output, packed, value);
    }

    @Override
    int valueArgument() {
      return 1;
    }
  }
}
