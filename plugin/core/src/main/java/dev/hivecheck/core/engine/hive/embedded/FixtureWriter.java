package dev.hivecheck.core.engine.hive.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.sql.HiveDialect;
import dev.hivecheck.core.engine.hive.sql.HiveFunctions;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Row;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads a fixture by way of a temporary table of JSON, so that Hive itself writes the target's
 * storage. It then reads the target back: a text table, for one, silently cuts a value at its
 * delimiter.
 *
 * @param root the folder that is {@code /} to the embedded Hive
 */
record FixtureWriter(Session session, Path root) {
  private static final String STAGE = "hivecheck_fixture";

  void write(FixtureRows rows) {
    TableName table = rows.table().table();
    stage(rows.columns(), withPadding(rows.lines(), table, rows.columns().size()));
    session.list(insert(rows.table(), rows.partition()));
    requireUnchanged(table, rows.columns(), rows.name());
  }

  /**
   * A table that skips each file's header or footer gets rows of NULLs there to skip, numbered 0.
   */
  private List<FixtureRows.Line> withPadding(
      List<FixtureRows.Line> lines, TableName table, int width) {
    Map<String, String> properties = new HashMap<>();
    session
        .command("SHOW TBLPROPERTIES " + table.sql())
        .forEach(
            row -> properties.put(row.text(0).strip(), String.valueOf(row.textOrNull(1)).strip()));
    Function<String, List<FixtureRows.Line>> padding =
        end ->
            Collections.nCopies(
                Integer.parseInt(properties.getOrDefault("skip." + end + ".line.count", "0")),
                new FixtureRows.Line(0, Collections.nCopies(width, null)));
    return Stream.of(padding.apply("header"), lines, padding.apply("footer"))
        .flatMap(List::stream)
        .toList();
  }

  private void stage(List<Column> columns, List<FixtureRows.Line> lines) {
    String folder = "tmp/" + STAGE + "/" + UUID.randomUUID();
    StringBuilder json = new StringBuilder();
    for (FixtureRows.Line line : lines) {
      Map<String, @Nullable Object> row = new HashMap<>(Map.of("line", line.number()));
      IntStream.range(0, columns.size()).forEach(i -> row.put("c" + i, line.values().get(i)));
      json.append(JsonWriter.write(row)).append('\n');
    }
    ProjectFiles.write(root.resolve(folder).resolve("rows.json"), json.toString().getBytes(UTF_8));
    String definitions =
        IntStream.range(0, columns.size())
            .mapToObj(i -> ", c" + i + " " + HiveDialect.HIVE.declaration(columns.get(i).type()))
            .collect(joining());
    session.command("SET hive.vectorized.execution.enabled=false");
    session.command("SET hive.fetch.task.conversion.threshold=-1");
    session.command("SET hive.optimize.sort.dynamic.partition.threshold=-1");
    session.command(
        "CREATE TEMPORARY EXTERNAL TABLE %s (line INT%s) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe' LOCATION '/%s'"
            .formatted(STAGE, definitions, folder));
  }

  private static String insert(Schema schema, Map<Column, String> fixed) {
    List<String> values = new ArrayList<>();
    int staged = 0;
    for (Column column : schema.columns()) {
      values.add(
          fixed.containsKey(column)
              ? "CAST("
                  + Sql.literal(fixed.get(column))
                  + " AS "
                  + HiveDialect.HIVE.declaration(column.type())
                  + ")"
              : "c" + staged++);
    }
    return "INSERT INTO "
        + schema.table().sql()
        + " SELECT "
        + String.join(", ", values)
        + " FROM "
        + STAGE;
  }

  private void requireUnchanged(TableName table, List<Column> columns, String name) {
    HiveFunctions udf = new HiveFunctions("", List.of());
    Function<Row, Long> digest =
        row ->
            Digest.of(
                Cell.nested(
                    CellType.ARRAY, Packed.read(Bytes.of(row.bytes(0)), 0, columns.size())));
    Map<Long, Integer> stored = new HashMap<>();
    session.stream(
        "SELECT " + udf.pack(columns.stream().map(Column::sql).toList()) + " FROM " + table.sql(),
        row -> stored.merge(digest.apply(row), 1, Integer::sum) > 0);
    session.stream(
        "SELECT "
            + udf.pack(IntStream.range(0, columns.size()).mapToObj(i -> "c" + i).toList())
            + ", line FROM "
            + STAGE
            + " WHERE line > 0",
        row -> {
          if (stored.merge(digest.apply(row), -1, Integer::sum) < 0) {
            throw new HivecheckException(
                new Location(name, (int) row.number(1), 0),
                "this row does not come back from "
                    + table
                    + " as it went in: its storage cannot hold one of the values, such as a"
                    + " delimiter or a line break in a text table");
          }
          return true;
        });
  }
}
