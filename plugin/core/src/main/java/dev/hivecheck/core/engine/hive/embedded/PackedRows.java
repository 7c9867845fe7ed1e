package dev.hivecheck.core.engine.hive.embedded;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.sql.HiveFunctions;
import dev.hivecheck.core.sql.Row;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Fetches rows exactly, each as the bytes that hivecheck's function packs it into. */
final class PackedRows {
  private PackedRows() {}

  /** As one struct: a call for each column would copy all the columns before it. */
  static String pack(List<String> values) {
    return new HiveFunctions("", List.of()).pack(List.of(Sql.call("struct", values)));
  }

  /** The struct in a row's first column. */
  static Cell unpack(Row row) {
    return Packed.read(Bytes.of(row.bytes(0)), 0);
  }

  static List<List<Cell>> read(Session session, List<String> values, String from, int limit) {
    session.command("SET hive.vectorized.execution.enabled=false");
    List<List<Cell>> rows = new ArrayList<>();
    session.stream(
        "SELECT " + pack(values) + "\n" + from,
        row -> {
          rows.add(IntStream.range(0, values.size()).mapToObj(unpack(row)::value).toList());
          return rows.size() < limit;
        });
    return rows;
  }
}
