package dev.hivecheck.udf;

import dev.hivecheck.compare.Protocol;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/**
 * {@code hivecheck_version()}, by which the plugin finds installed functions and sees that they
 * fit.
 */
@Description(
    name = "hivecheck_version",
    value = "_FUNC_() - The version of the protocol that these functions speak.")
public final class Version extends ScalarFunction {
  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) {
    return Protocol.VERSION;
  }
}
