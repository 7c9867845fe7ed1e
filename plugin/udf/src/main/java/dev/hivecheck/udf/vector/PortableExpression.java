package dev.hivecheck.udf.vector;

import java.lang.reflect.Field;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * A vector expression that loads on Hive 3.1 and 4.0 alike. They share no constructor that takes
 * columns, and a missing one would turn vectorisation off without a word.
 */
abstract class PortableExpression extends VectorExpression {
  /** Hive copies expressions field by field, so this one must not be final or transient. */
  private int[] inputs = new int[0];

  private transient @Nullable VectorPack inlined;

  /** Computes the result for one row, from its {@link #input} vectors. */
  abstract void evaluate(VectorizedRowBatch batch, int row, ColumnVector output);

  final void bind(int output, int... inputColumns) {
    inputs = inputColumns;
    try {
      for (Field field : VectorExpression.class.getDeclaredFields()) {
        if (field.getName().equals("outputColumnNum")) {
          field.setAccessible(true);
          field.setInt(this, output);
        } else if (field.getName().equals("inputColumnNum")) {
          System.arraycopy(inputColumns, 0, field.get(this), 0, inputColumns.length);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether the first argument is a packed row. */
  boolean takesPackedRow() {
    return true;
  }

  /**
   * The expression that packs the first argument, if this one runs it itself, row by row. A chain
   * of fifty columns then copies each value once, and not once for every call after it.
   */
  final @Nullable VectorPack inlinedPack() {
    return inlined;
  }

  final @Nullable VectorPack findInlinablePack() {
    VectorExpression first =
        childExpressions == null || childExpressions.length == 0 ? null : childExpressions[0];
    boolean inlinable =
        takesPackedRow()
            && first instanceof VectorPack
            && first.getOutputColumnNum() == inputs[0]
            && ((VectorPack) first).canBeInlined();
    inlined = inlinable ? (VectorPack) first : null;
    return inlined;
  }

  final int inputColumn(int argument) {
    return inputs[argument];
  }

  final ColumnVector input(VectorizedRowBatch batch, int argument) {
    return batch.cols[inputs[argument]];
  }

  @Override
  public final void evaluate(VectorizedRowBatch batch) throws HiveException {
    if (batch.size == 0) {
      return;
    }
    findInlinablePack();
    for (int child = inlined == null ? 0 : 1;
        childExpressions != null && child < childExpressions.length;
        child++) {
      childExpressions[child].evaluate(batch);
    }
    ColumnVector output = batch.cols[getOutputColumnNum()];
    output.reset();
    output.init();
    for (int i = 0; i < batch.size; i++) {
      evaluate(batch, batch.selectedInUse ? batch.selected[i] : i, output);
    }
  }

  @Override
  public final String vectorExpressionParameters() {
    return "cols " + Arrays.toString(inputs);
  }

  /**
   * Describes a projection of {@code columns} columns of any type, and then {@code constants}
   * constants.
   */
  static Descriptor descriptor(int columns, int constants) {
    VectorExpressionDescriptor.Builder builder =
        new VectorExpressionDescriptor.Builder()
            .setMode(VectorExpressionDescriptor.Mode.PROJECTION);
    // Hive 2.3 has no MAP, nor the rest of what these classes need. No call has zero arguments.
    if (Arrays.stream(ArgumentType.values()).noneMatch(type -> type.name().equals("MAP"))) {
      return builder.setNumArguments(0).build();
    }
    builder.setNumArguments(columns + constants);
    for (int i = 0; i < columns + constants; i++) {
      builder.setArgumentType(i, ArgumentType.ALL_FAMILY);
      builder.setInputExpressionType(
          i, i < columns ? InputExpressionType.COLUMN : InputExpressionType.SCALAR);
    }
    return builder.build();
  }

  /** Where a vector keeps the value of a row, or -1 if that is NULL. */
  static int indexOf(ColumnVector vector, int row) {
    int index = vector.isRepeating ? 0 : row;
    return vector.noNulls || !vector.isNull[index] ? index : -1;
  }
}
