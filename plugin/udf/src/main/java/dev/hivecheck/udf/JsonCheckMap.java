package dev.hivecheck.udf;

import dev.hivecheck.compare.Outcome;
import dev.hivecheck.udf.vector.RowModeOnly;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** {@code json_check_map(map, json)}. */
@Description(
    name = "json_check_map",
    value =
        "_FUNC_(map, json) - Whether the map or struct holds exactly the entries of the JSON"
            + " object. Never NULL.")
@VectorizedExpressions(RowModeOnly.class)
public final class JsonCheckMap extends MapFunction {
  @Override
  ObjectInspector resultType() {
    return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
  }

  @Override
  Object result(Outcome outcome) {
    return !outcome.differs();
  }
}
