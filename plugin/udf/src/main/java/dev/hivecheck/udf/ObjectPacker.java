package dev.hivecheck.udf;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.cell.Times;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Packs a value as Hive holds it in row mode. */
final class ObjectPacker {
  private ObjectPacker() {}

  static void pack(@Nullable Object value, ObjectInspector inspector, Bytes out) {
    if (value == null) {
      Packed.writeNull(out);
    } else if (inspector instanceof PrimitiveObjectInspector) {
      packScalar(value, (PrimitiveObjectInspector) inspector, out);
    } else if (inspector instanceof MapObjectInspector) {
      packMap(value, (MapObjectInspector) inspector, out);
    } else if (inspector instanceof ListObjectInspector) {
      packArray(value, (ListObjectInspector) inspector, out);
    } else if (inspector instanceof StructObjectInspector) {
      packStruct(value, (StructObjectInspector) inspector, out);
    } else {
      UnionObjectInspector union = (UnionObjectInspector) inspector;
      Packed.writeNested(out, CellType.MAP, 2);
      Packed.writeLong(out, union.getTag(value));
      pack(union.getField(value), union.getObjectInspectors().get(union.getTag(value)), out);
    }
  }

  private static void packMap(Object value, MapObjectInspector inspector, Bytes out) {
    Map<?, ?> map = inspector.getMap(value);
    if (map == null) {
      Packed.writeNull(out);
      return;
    }
    Packed.writeNested(out, CellType.MAP, 2 * map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      pack(entry.getKey(), inspector.getMapKeyObjectInspector(), out);
      pack(entry.getValue(), inspector.getMapValueObjectInspector(), out);
    }
  }

  private static void packArray(Object value, ListObjectInspector inspector, Bytes out) {
    List<?> items = inspector.getList(value);
    if (items == null) {
      Packed.writeNull(out);
      return;
    }
    Packed.writeNested(out, CellType.ARRAY, items.size());
    for (Object item : items) {
      pack(item, inspector.getListElementObjectInspector(), out);
    }
  }

  private static void packStruct(Object value, StructObjectInspector inspector, Bytes out) {
    List<? extends StructField> fields = inspector.getAllStructFieldRefs();
    Packed.writeNested(out, CellType.STRUCT, 2 * fields.size());
    for (StructField field : fields) {
      Packed.writeScalar(out, CellType.STRING, Equality.fieldName(field.getFieldName()));
      pack(inspector.getStructFieldData(value, field), field.getFieldObjectInspector(), out);
    }
  }

  private static void packScalar(Object value, PrimitiveObjectInspector inspector, Bytes out) {
    if (inspector instanceof StringObjectInspector) {
      Text text = ((StringObjectInspector) inspector).getPrimitiveWritableObject(value);
      Packed.writeScalar(out, CellType.STRING, text.getBytes(), 0, text.getLength());
      return;
    }
    // Dates and timestamps are read as text because their classes differ between versions of Hive.
    Object plain = inspector.getPrimitiveJavaObject(value);
    if (plain == null) {
      Packed.writeNull(out);
      return;
    }
    switch (inspector.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        Packed.writeLong(out, ((Number) plain).longValue());
        break;
      case DECIMAL:
        Packed.writeDecimal(out, plain.toString(), inspector.scale());
        break;
      case FLOAT:
        Packed.writeFloat(out, (Float) plain);
        break;
      case DOUBLE:
        Packed.writeDouble(out, (Double) plain);
        break;
      case BOOLEAN:
        Packed.writeBoolean(out, (Boolean) plain);
        break;
      case DATE:
        Packed.writeScalar(out, CellType.DATE, plain.toString());
        break;
      case TIMESTAMP:
        Packed.writeScalar(out, CellType.TIMESTAMP, Times.normalise(plain.toString()));
        break;
      case BINARY:
        Packed.writeBinary(out, (byte[]) plain, 0, ((byte[]) plain).length);
        break;
      case CHAR:
        Packed.writeScalar(out, CellType.STRING, ((HiveChar) plain).getStrippedValue());
        break;
      default:
        Packed.writeScalar(out, CellType.STRING, plain.toString());
    }
  }
}
