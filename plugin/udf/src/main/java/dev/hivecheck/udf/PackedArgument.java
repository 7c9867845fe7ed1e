package dev.hivecheck.udf;

import dev.hivecheck.compare.cell.Bytes;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.io.BytesWritable;

/**
 * Reads an argument that {@code hivecheck_pack} made, into a buffer that the next read overwrites.
 */
final class PackedArgument {
  private final BinaryObjectInspector inspector;
  private final Bytes row = new Bytes();

  PackedArgument(BinaryObjectInspector inspector) {
    this.inspector = inspector;
  }

  Bytes read(Object value) {
    appendTo(value, row.truncate(0));
    return row;
  }

  void appendTo(Object value, Bytes out) {
    BytesWritable packed = inspector.getPrimitiveWritableObject(value);
    out.append(packed.getBytes(), 0, packed.getLength());
  }
}
