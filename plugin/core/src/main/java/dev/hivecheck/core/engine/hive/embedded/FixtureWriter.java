package dev.hivecheck.core.engine.hive.embedded;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.sql.HiveDialect;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.engine.sandbox.UnstorableRowsException;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Row;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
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

  /** Returns the number of rows. The table is not touched until all of them have been read. */
  int write(FixtureRows rows) {
    String folder = "tmp/" + STAGE + "/" + UUID.randomUUID();
    int count = stage(rows, root.resolve(folder));
    define(rows.columns(), folder);
    session.list(insert(rows.table(), rows.partition()));
    try (ReadBack readBack = new ReadBack(root.resolve(folder + "-digests"), count)) {
      requireUnchanged(rows, readBack);
    } catch (IOException e) {
      throw new HivecheckException("Cannot write below " + root + ": " + e.getMessage());
    }
    return count;
  }

  /**
   * A table that skips each file's header or footer gets rows of NULLs there to skip, numbered 0.
   */
  private int stage(FixtureRows rows, Path folder) {
    Map<String, String> properties = new HashMap<>();
    session
        .command("SHOW TBLPROPERTIES " + rows.table().table().sql())
        .forEach(
            row -> properties.put(row.text(0).strip(), String.valueOf(row.textOrNull(1)).strip()));
    Function<String, List<String>> padding =
        end ->
            Collections.nCopies(
                Integer.parseInt(properties.getOrDefault("skip." + end + ".line.count", "0")),
                json(new FixtureRows.Line(0, List.of())));
    List<String> header = padding.apply("header");
    List<String> footer = padding.apply("footer");
    int written =
        ProjectFiles.writeLines(
            folder.resolve("rows.json"),
            out -> {
              header.forEach(out);
              rows.lines().forEach(line -> out.accept(json(line)));
              footer.forEach(out);
            });
    return written - header.size() - footer.size();
  }

  private static String json(FixtureRows.Line line) {
    Map<String, @Nullable Object> row = new HashMap<>(Map.of("line", line.number()));
    IntStream.range(0, line.values().size()).forEach(i -> row.put("c" + i, line.values().get(i)));
    return JsonWriter.write(row);
  }

  private void define(List<Column> columns, String folder) {
    String definitions =
        IntStream.range(0, columns.size())
            .mapToObj(i -> ", c" + i + " " + HiveDialect.HIVE.declaration(columns.get(i).type()))
            .collect(joining());
    session.command("SET hive.vectorized.execution.enabled=false");
    // There is nothing to optimise, and the optimiser is slow on many columns.
    session.command("SET hive.cbo.enable=false");
    session.command("SET hive.fetch.task.conversion.threshold=-1");
    // The server would hold a whole result in memory before it sent the first row.
    session.command("SET hive.fetch.task.caching=false");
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

  private void requireUnchanged(FixtureRows rows, ReadBack readBack) throws IOException {
    TableName table = rows.table().table();
    List<String> staged = IntStream.range(0, rows.columns().size()).mapToObj(i -> "c" + i).toList();
    forEach(
        "SELECT " + PackedRows.pack(staged) + ", line FROM " + STAGE + " WHERE line > 0",
        row -> readBack.expect(digest(row), (int) row.number(1)));
    forEach(
        "SELECT "
            + PackedRows.pack(rows.columns().stream().map(Column::sql).toList())
            + " FROM "
            + table.sql(),
        row -> readBack.found(digest(row)));
    List<Integer> lost = readBack.firstLost();
    if (!lost.isEmpty()) {
      throw new UnstorableRowsException(rows, lost);
    }
  }

  private void forEach(String query, IOConsumer<Row> action) {
    session.stream(
        query,
        row -> {
          Uncheck.accept(action, row);
          return true;
        });
  }

  private static long digest(Row row) {
    return Digest.of(PackedRows.unpack(row));
  }
}
