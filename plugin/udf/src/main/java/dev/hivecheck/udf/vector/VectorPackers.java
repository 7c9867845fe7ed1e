package dev.hivecheck.udf.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Digits;
import dev.hivecheck.compare.cell.Packed;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;

/**
 * The {@link VectorPacker} of each type. An inspector gives the type, because the getters of
 * StructTypeInfo differ between Hive 3.1 and 4.0.
 */
final class VectorPackers {
  private VectorPackers() {}

  static VectorPacker of(ObjectInspector type) {
    switch (type.getCategory()) {
      case PRIMITIVE:
        return ofScalar((PrimitiveObjectInspector) type);
      case MAP:
        return type.getTypeName().equals("map<string,string>")
            ? TextMapPacker::packMap
            : ofMap((MapObjectInspector) type);
      case LIST:
        return ofArray((ListObjectInspector) type);
      case STRUCT:
        return ofStruct((StructObjectInspector) type);
      default:
        return ofUnion((UnionObjectInspector) type);
    }
  }

  private static VectorPacker ofMap(MapObjectInspector type) {
    VectorPacker keys = of(type.getMapKeyObjectInspector());
    VectorPacker values = of(type.getMapValueObjectInspector());
    return (vector, index, out) -> {
      MapColumnVector map = (MapColumnVector) vector;
      int first = (int) map.offsets[index];
      int count = (int) map.lengths[index];
      Packed.writeNested(out, CellType.MAP, 2 * count);
      for (int entry = first; entry < first + count; entry++) {
        keys.pack(map.keys, entry, out);
        values.pack(map.values, entry, out);
      }
    };
  }

  private static VectorPacker ofArray(ListObjectInspector type) {
    VectorPacker items = of(type.getListElementObjectInspector());
    return (vector, index, out) -> {
      ListColumnVector list = (ListColumnVector) vector;
      int first = (int) list.offsets[index];
      int count = (int) list.lengths[index];
      Packed.writeNested(out, CellType.ARRAY, count);
      for (int item = first; item < first + count; item++) {
        items.pack(list.child, item, out);
      }
    };
  }

  private static VectorPacker ofStruct(StructObjectInspector type) {
    List<? extends StructField> fields = type.getAllStructFieldRefs();
    byte[][] names =
        fields.stream()
            .map(field -> Equality.fieldName(field.getFieldName()).getBytes(UTF_8))
            .toArray(byte[][]::new);
    VectorPacker[] packers =
        fields.stream()
            .map(field -> of(field.getFieldObjectInspector()))
            .toArray(VectorPacker[]::new);
    return (vector, index, out) -> {
      Packed.writeNested(out, CellType.STRUCT, 2 * names.length);
      for (int i = 0; i < names.length; i++) {
        Packed.writeScalar(out, CellType.STRING, names[i], 0, names[i].length);
        packers[i].pack(((StructColumnVector) vector).fields[i], index, out);
      }
    };
  }

  private static VectorPacker ofUnion(UnionObjectInspector type) {
    VectorPacker[] packers =
        type.getObjectInspectors().stream().map(VectorPackers::of).toArray(VectorPacker[]::new);
    return (vector, index, out) -> {
      UnionColumnVector union = (UnionColumnVector) vector;
      int tag = union.tags[index];
      Packed.writeNested(out, CellType.MAP, 2);
      Packed.writeLong(out, tag);
      packers[tag].pack(union.fields[tag], index, out);
    };
  }

  private static VectorPacker ofScalar(PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case STRING:
      case VARCHAR:
        return TextMapPacker::packPresentString;
      case CHAR:
        return VectorPackers::packChar;
      case BINARY:
        return (vector, index, out) -> {
          BytesColumnVector bytes = (BytesColumnVector) vector;
          Packed.writeBinary(out, bytes.vector[index], bytes.start[index], bytes.length[index]);
        };
      case BOOLEAN:
        return (vector, index, out) -> Packed.writeBoolean(out, longAt(vector, index) != 0);
      case DATE:
        return (vector, index, out) ->
            Packed.writeDate(out, LocalDate.ofEpochDay(longAt(vector, index)));
      case FLOAT:
        return (vector, index, out) ->
            Packed.writeFloat(out, (float) ((DoubleColumnVector) vector).vector[index]);
      case DOUBLE:
        return (vector, index, out) ->
            Packed.writeDouble(out, ((DoubleColumnVector) vector).vector[index]);
      case DECIMAL:
        return (vector, index, out) -> packDecimal(vector, index, type.scale(), out);
      case TIMESTAMP:
        return VectorPackers::packTimestamp;
      default:
        return (vector, index, out) -> Packed.writeLong(out, longAt(vector, index));
    }
  }

  private static long longAt(ColumnVector vector, int index) {
    return ((LongColumnVector) vector).vector[index];
  }

  private static void packChar(ColumnVector vector, int index, Bytes out) {
    BytesColumnVector strings = (BytesColumnVector) vector;
    int length = strings.length[index];
    while (length > 0 && strings.vector[index][strings.start[index] + length - 1] == ' ') {
      length--;
    }
    TextMapPacker.packPrefix(strings, index, length, out);
  }

  private static void packDecimal(ColumnVector vector, int index, int scale, Bytes out) {
    if (vector instanceof Decimal64ColumnVector) {
      Packed.writeDecimal(
          out, longAt(vector, index), ((Decimal64ColumnVector) vector).scale, scale);
      return;
    }
    HiveDecimalWritable value = ((DecimalColumnVector) vector).vector[index];
    if (value.precision() <= Digits.OF_LONG) {
      Packed.writeDecimal(out, value.serialize64(value.scale()), value.scale(), scale);
    } else {
      Packed.writeDecimal(out, value.toString(), scale);
    }
  }

  private static void packTimestamp(ColumnVector vector, int index, Bytes out) {
    TimestampColumnVector times = (TimestampColumnVector) vector;
    long second = Math.floorDiv(times.time[index], 1000L);
    Packed.writeTimestamp(
        out, LocalDateTime.ofEpochSecond(second, times.nanos[index], ZoneOffset.UTC));
  }
}
