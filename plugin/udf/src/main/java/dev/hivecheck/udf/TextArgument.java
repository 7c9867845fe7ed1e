package dev.hivecheck.udf;

import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads a string argument as its raw bytes. NULL reads as empty. */
final class TextArgument {
  private final PrimitiveObjectInspector inspector;
  private final Text converted = new Text();

  TextArgument(PrimitiveObjectInspector inspector) {
    this.inspector = inspector;
  }

  Text read(@Nullable Object value) {
    if (value != null && inspector instanceof StringObjectInspector) {
      return ((StringObjectInspector) inspector).getPrimitiveWritableObject(value);
    }
    converted.set(value == null ? "" : PrimitiveObjectInspectorUtils.getString(value, inspector));
    return converted;
  }
}
