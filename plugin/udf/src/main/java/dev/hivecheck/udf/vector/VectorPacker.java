package dev.hivecheck.udf.vector;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.cell.Times;
import java.math.BigDecimal;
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
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;

/**
 * Packs a value straight from its column vector, to the same bytes as in row mode. An inspector
 * gives the type, because the getters of StructTypeInfo differ between Hive 3.1 and 4.0.
 */
final class VectorPacker {
  private VectorPacker() {}

  static void pack(ColumnVector vector, int row, ObjectInspector type, Bytes out) {
    int index = PortableExpression.indexOf(vector, row);
    if (index < 0) {
      Packed.writeNull(out);
      return;
    }
    switch (type.getCategory()) {
      case PRIMITIVE:
        packScalar(vector, index, (PrimitiveObjectInspector) type, out);
        break;
      case MAP:
        packMap((MapColumnVector) vector, index, (MapObjectInspector) type, out);
        break;
      case LIST:
        packArray((ListColumnVector) vector, index, (ListObjectInspector) type, out);
        break;
      case STRUCT:
        packStruct((StructColumnVector) vector, index, (StructObjectInspector) type, out);
        break;
      default:
        UnionColumnVector union = (UnionColumnVector) vector;
        int tag = union.tags[index];
        Packed.writeNested(out, CellType.MAP, 2);
        Packed.writeLong(out, tag);
        pack(
            union.fields[tag],
            index,
            ((UnionObjectInspector) type).getObjectInspectors().get(tag),
            out);
    }
  }

  private static void packMap(MapColumnVector map, int index, MapObjectInspector type, Bytes out) {
    int first = (int) map.offsets[index];
    int count = (int) map.lengths[index];
    Packed.writeNested(out, CellType.MAP, 2 * count);
    for (int entry = first; entry < first + count; entry++) {
      pack(map.keys, entry, type.getMapKeyObjectInspector(), out);
      pack(map.values, entry, type.getMapValueObjectInspector(), out);
    }
  }

  private static void packArray(
      ListColumnVector list, int index, ListObjectInspector type, Bytes out) {
    int first = (int) list.offsets[index];
    int count = (int) list.lengths[index];
    Packed.writeNested(out, CellType.ARRAY, count);
    for (int item = first; item < first + count; item++) {
      pack(list.child, item, type.getListElementObjectInspector(), out);
    }
  }

  private static void packStruct(
      StructColumnVector struct, int index, StructObjectInspector type, Bytes out) {
    List<? extends StructField> fields = type.getAllStructFieldRefs();
    Packed.writeNested(out, CellType.STRUCT, 2 * fields.size());
    for (int field = 0; field < fields.size(); field++) {
      String name = fields.get(field).getFieldName();
      Packed.writeScalar(out, CellType.STRING, Equality.fieldName(name));
      pack(struct.fields[field], index, fields.get(field).getFieldObjectInspector(), out);
    }
  }

  private static void packScalar(
      ColumnVector vector, int index, PrimitiveObjectInspector type, Bytes out) {
    if (vector instanceof BytesColumnVector) {
      packBytes((BytesColumnVector) vector, index, type, out);
      return;
    }
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        Packed.writeBoolean(out, ((LongColumnVector) vector).vector[index] != 0);
        break;
      case DATE:
        Packed.writeScalar(
            out,
            CellType.DATE,
            LocalDate.ofEpochDay(((LongColumnVector) vector).vector[index]).toString());
        break;
      case FLOAT:
        Packed.writeFloat(out, (float) ((DoubleColumnVector) vector).vector[index]);
        break;
      case DOUBLE:
        Packed.writeDouble(out, ((DoubleColumnVector) vector).vector[index]);
        break;
      case DECIMAL:
        Packed.writeDecimal(out, decimal(vector, index), type.scale());
        break;
      case TIMESTAMP:
        TimestampColumnVector times = (TimestampColumnVector) vector;
        long second = Math.floorDiv(times.time[index], 1000L);
        Packed.writeScalar(
            out,
            CellType.TIMESTAMP,
            Times.text(LocalDateTime.ofEpochSecond(second, times.nanos[index], ZoneOffset.UTC)));
        break;
      default:
        Packed.writeLong(out, ((LongColumnVector) vector).vector[index]);
    }
  }

  private static void packBytes(
      BytesColumnVector vector, int index, PrimitiveObjectInspector type, Bytes out) {
    int start = vector.start[index];
    int length = vector.length[index];
    // ORC gives an empty string no array.
    byte[] bytes = length == 0 ? VectorCompare.NO_BYTES : vector.vector[index];
    PrimitiveObjectInspector.PrimitiveCategory category = type.getPrimitiveCategory();
    if (category == PrimitiveObjectInspector.PrimitiveCategory.BINARY) {
      Packed.writeBinary(out, bytes, start, length);
      return;
    }
    while (category == PrimitiveObjectInspector.PrimitiveCategory.CHAR
        && length > 0
        && bytes[start + length - 1] == ' ') {
      length--;
    }
    Packed.writeScalar(out, CellType.STRING, bytes, length == 0 ? 0 : start, length);
  }

  private static String decimal(ColumnVector vector, int index) {
    if (vector instanceof Decimal64ColumnVector) {
      Decimal64ColumnVector small = (Decimal64ColumnVector) vector;
      return BigDecimal.valueOf(small.vector[index], small.scale)
          .stripTrailingZeros()
          .toPlainString();
    }
    return ((DecimalColumnVector) vector).vector[index].toString();
  }
}
