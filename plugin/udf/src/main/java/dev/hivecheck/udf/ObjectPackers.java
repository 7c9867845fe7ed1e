package dev.hivecheck.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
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

/** The {@link ObjectPacker} of each type. */
final class ObjectPackers {
  private ObjectPackers() {}

  static ObjectPacker of(ObjectInspector type) {
    if (type instanceof PrimitiveObjectInspector) {
      return ofScalar((PrimitiveObjectInspector) type);
    } else if (type instanceof MapObjectInspector) {
      return ofMap((MapObjectInspector) type);
    } else if (type instanceof ListObjectInspector) {
      return ofArray((ListObjectInspector) type);
    }
    return type instanceof StructObjectInspector
        ? ofStruct((StructObjectInspector) type)
        : ofUnion((UnionObjectInspector) type);
  }

  private static ObjectPacker ofMap(MapObjectInspector type) {
    ObjectPacker keys = of(type.getMapKeyObjectInspector());
    ObjectPacker values = of(type.getMapValueObjectInspector());
    return (value, out) -> {
      Map<?, ?> map = type.getMap(value);
      if (map == null) {
        Packed.writeNull(out);
        return;
      }
      Packed.writeNested(out, CellType.MAP, 2 * map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        keys.pack(entry.getKey(), out);
        values.pack(entry.getValue(), out);
      }
    };
  }

  private static ObjectPacker ofArray(ListObjectInspector type) {
    ObjectPacker item = of(type.getListElementObjectInspector());
    return (value, out) -> {
      List<?> items = type.getList(value);
      if (items == null) {
        Packed.writeNull(out);
        return;
      }
      Packed.writeNested(out, CellType.ARRAY, items.size());
      items.forEach(each -> item.pack(each, out));
    };
  }

  private static ObjectPacker ofStruct(StructObjectInspector type) {
    List<? extends StructField> fields = type.getAllStructFieldRefs();
    byte[][] names =
        fields.stream()
            .map(field -> Equality.fieldName(field.getFieldName()).getBytes(UTF_8))
            .toArray(byte[][]::new);
    ObjectPacker[] packers =
        fields.stream()
            .map(field -> of(field.getFieldObjectInspector()))
            .toArray(ObjectPacker[]::new);
    return (value, out) -> {
      Packed.writeNested(out, CellType.STRUCT, 2 * names.length);
      for (int i = 0; i < names.length; i++) {
        Packed.writeScalar(out, CellType.STRING, names[i], 0, names[i].length);
        packers[i].pack(type.getStructFieldData(value, fields.get(i)), out);
      }
    };
  }

  private static ObjectPacker ofUnion(UnionObjectInspector type) {
    ObjectPacker[] packers =
        type.getObjectInspectors().stream().map(ObjectPackers::of).toArray(ObjectPacker[]::new);
    return (value, out) -> {
      Packed.writeNested(out, CellType.MAP, 2);
      Packed.writeLong(out, type.getTag(value));
      packers[type.getTag(value)].pack(type.getField(value), out);
    };
  }

  private static ObjectPacker ofScalar(PrimitiveObjectInspector type) {
    if (type instanceof StringObjectInspector) {
      return (value, out) -> {
        Text text = ((StringObjectInspector) type).getPrimitiveWritableObject(value);
        Packed.writeScalar(out, CellType.STRING, text.getBytes(), 0, text.getLength());
      };
    }
    ObjectPacker ofJavaValue = ofJavaValue(type);
    return (value, out) -> ofJavaValue.pack(type.getPrimitiveJavaObject(value), out);
  }

  /**
   * Dates and timestamps are read as text because their classes differ between versions of Hive.
   */
  private static ObjectPacker ofJavaValue(PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return (value, out) -> Packed.writeLong(out, ((Number) value).longValue());
      case DECIMAL:
        return (value, out) -> Packed.writeDecimal(out, value.toString(), type.scale());
      case FLOAT:
        return (value, out) -> Packed.writeFloat(out, (Float) value);
      case DOUBLE:
        return (value, out) -> Packed.writeDouble(out, (Double) value);
      case BOOLEAN:
        return (value, out) -> Packed.writeBoolean(out, (Boolean) value);
      case DATE:
        return (value, out) -> Packed.writeScalar(out, CellType.DATE, value.toString());
      case TIMESTAMP:
        return (value, out) -> Packed.writeTimestamp(out, value.toString());
      case BINARY:
        return (value, out) -> Packed.writeBinary(out, (byte[]) value, 0, ((byte[]) value).length);
      case CHAR:
        return (value, out) ->
            Packed.writeScalar(out, CellType.STRING, ((HiveChar) value).getStrippedValue());
      default:
        return (value, out) -> Packed.writeScalar(out, CellType.STRING, value.toString());
    }
  }
}
