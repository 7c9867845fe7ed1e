package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.cell.Bytes;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** {@code hivecheck_pack}. Hive picks a class by its descriptor, so each form has one. */
public abstract class VectorPack extends PortableExpression {
  private transient @Nullable Bytes scratch;
  private transient Link @Nullable [] chain;

  /** One call in a nest of them that is run as a loop. */
  private static final class Link {
    final VectorPack call;
    final int column;
    final VectorPacker packer;

    Link(VectorPack call) {
      this.call = call;
      column = call.inputColumn(call.valueArgument());
      packer =
          VectorPackers.of(
              TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
                  call.inputTypeInfos[call.valueArgument()]));
    }
  }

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
    if (chain == null) {
      Deque<Link> links = new ArrayDeque<>();
      for (VectorPack call = this; call != null; call = call.inlinedPack()) {
        links.addFirst(new Link(call));
      }
      chain = links.toArray(new Link[0]);
    }
    if (chain[0].call.takesPackedRow()) {
      appendPacked(chain[0].call.input(batch, 0), row, out);
    }
    for (Link link : chain) {
      link.packer.pack(batch.cols[link.column], row, out);
    }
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
