package dev.hivecheck.udf;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.udf.vector.VectorPack;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * {@code hivecheck_pack(value)} and {@code hivecheck_pack(packed, value)}. A vectorised function
 * takes three arguments at most, so a row's columns are first gathered into one binary value.
 */
@Description(
    name = "hivecheck_pack",
    value = "_FUNC_([packed, ]value) - For hivecheck's own queries.")
@UDFType(
    deterministic =
        false) // It is, but the optimiser would fold it into a binary constant, and mangle that.
@VectorizedExpressions({VectorPack.First.class, VectorPack.Next.class})
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class Pack extends ScalarFunction {
  private transient @Nullable PackedArgument earlier;
  private transient ObjectInspector value;
  private transient Bytes row;
  private transient BytesWritable result;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    earlier =
        arguments.length == 1
            ? null
            : new Arguments("hivecheck_pack(packed, value)", arguments, 2).packed(0);
    value = arguments[arguments.length - 1];
    row = new Bytes();
    result = new BytesWritable();
    return PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    Bytes packed = earlier == null ? row.truncate(0) : earlier.read(arguments[0].get());
    ObjectPacker.pack(arguments[arguments.length - 1].get(), value, packed);
    result.set(packed.array(), 0, packed.length());
    return result;
  }
}
