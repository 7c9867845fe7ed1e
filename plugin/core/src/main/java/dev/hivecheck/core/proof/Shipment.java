package dev.hivecheck.core.proof;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Values on their way from Hive to the comparator. They travel as one struct, which Hive prints
 * much like JSON. Being a complex key of the query's groups, it also keeps the stage in row mode,
 * where every reader gives right maps.
 */
public record Shipment(List<HiveType> types) {
  private static final HiveType STRING = new HiveType.Scalar("string");
  private static final HiveType BINARY = new HiveType.Scalar("binary");

  /** Refuses a type that Hive cannot print faithfully. */
  public static void requireShippable(Column column, Location at) {
    boolean hidesBinary =
        !(column.type() instanceof HiveType.Scalar)
            && column.type().flatten().anyMatch(type -> type.toString().equals("binary"));
    if (hidesBinary || column.type().toString().contains("uniontype")) {
      throw new HivecheckException(
          at,
          "%s is %s, which Hive cannot send to a client unchanged; use the udf method"
              .formatted(column.name(), column.type()));
    }
  }

  /** The struct. Its first field keeps it from being taken for NULL when all others are. */
  public String sql(List<String> values) {
    List<String> fields = new ArrayList<>(List.of("0"));
    for (int i = 0; i < types.size(); i++) {
      fields.add(travelsAsHex(types.get(i)) ? BINARY.asText(values.get(i)) : values.get(i));
    }
    IntStream.range(0, types.size())
        .forEach(i -> fields.addAll(Blur.witnesses(values.get(i), types.get(i))));
    return Sql.call("struct", fields);
  }

  /** Reads structs as {@link #sql} makes them. */
  public Function<String, List<Cell>> reader() {
    HiveType number = new HiveType.Scalar("int");
    Map<String, HiveType> fields = new LinkedHashMap<>(Map.of("", number));
    types.forEach(type -> fields.put("col" + fields.size(), type));
    types.forEach(
        type ->
            Blur.witnesses("", type).forEach(witness -> fields.put("col" + fields.size(), number)));
    return printed -> {
      Cell struct = PrintedValue.read(printed, new HiveType.Struct(fields));
      Iterator<Integer> witnesses =
          IntStream.range(types.size() + 1, fields.size())
              .mapToObj(i -> Integer.valueOf(struct.value(i).text()))
              .iterator();
      List<Cell> cells = new ArrayList<>();
      for (HiveType type : types) {
        Cell seen = struct.value(cells.size() + 1);
        cells.add(type.equals(STRING) ? unhex(seen) : Blur.sharpen(seen, type, witnesses));
      }
      return cells;
    };
  }

  /** Hive would print each byte that is not UTF-8 as U+FFFD. */
  private static boolean travelsAsHex(HiveType type) {
    return type.equals(STRING) || type.equals(BINARY);
  }

  private static Cell unhex(Cell hex) {
    byte[] bytes = HexFormat.of().parseHex(hex.text());
    return hex.isNull() ? hex : Cell.scalar(CellType.STRING, bytes, 0, bytes.length);
  }

  /** Inside a nested value, U+FFFD may stand for any bytes, so no copy of it can be judged. */
  public static void requireExact(Cell shipped) {
    if (shipped.type().isNested() && shipped.text().contains("\ufffd")) {
      throw new UnfaithfulValue("U+FFFD or malformed UTF-8 inside a nested value");
    }
  }
}
