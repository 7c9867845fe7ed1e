package dev.hivecheck.udf;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.udf.vector.VectorJoin;
import dev.hivecheck.udf.vector.VectorPack;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;

/**
 * {@code hivecheck_pack(value)} and {@code hivecheck_pack(packed, value)}. A vectorised function
 * takes three arguments at most, so a row's columns are first gathered into one binary value.
 * {@code hivecheck_pack(packed, packed, packed)} joins three of those, so that a wide row needs no
 * deep nest of calls.
 */
@Description(
    name = "hivecheck_pack",
    value =
        "_FUNC_([packed, ]value) or _FUNC_(packed, packed, packed) - For hivecheck's own queries.")
@UDFType(
    deterministic =
        false) // It is, but the optimiser would fold it into a binary constant, and mangle that.
@VectorizedExpressions({VectorPack.First.class, VectorPack.Next.class, VectorJoin.class})
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class Pack extends ScalarFunction {
  private static final int JOINED = 3;

  /** For each argument. */
  private transient ObjectPacker[] packers;

  private transient Bytes row;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    int count = Math.max(1, Math.min(arguments.length, JOINED));
    Arguments checked = new Arguments("hivecheck_pack(packed, value)", arguments, count);
    packers = new ObjectPacker[count];
    for (int i = 0; i < count; i++) {
      packers[i] =
          count == JOINED || i < count - 1
              ? checked.packed(i)::appendTo
              : ObjectPackers.of(arguments[i]);
    }
    row = new Bytes();
    return PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    row.truncate(0);
    for (int i = 0; i < packers.length; i++) {
      packers[i].pack(arguments[i].get(), row);
    }
    return new BytesWritable(row.array(), row.length());
  }
}
