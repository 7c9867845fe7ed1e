package dev.hivecheck.project.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.hive.sql.HiveDialect;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.TableChecks;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Precautions;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.document.Fixtures;
import dev.hivecheck.project.fuzz.document.Serials;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A job from a table of lines to one with the key {@code id}, for what needs no server. */
final class OneJob {
  private OneJob() {}

  /** {@code columns} are the target's others, as in {@code "v int"}. */
  static Documents documents(String checks, List<String> columns, long seed) {
    Path spec = Path.of("target/fuzz/spec.yaml");
    ProjectFiles.write(
        spec,
        ("tables: [{table: t, key: id, source: {table: log, json: line, key: $.id}, "
                + checks
                + "}]")
            .getBytes(UTF_8));
    TableChecks item =
        Suite.read(new Suite.Request(spec, spec, Map.of(), Suite.Use.FUZZ))
            .specs()
            .get(0)
            .tables()
            .get(0);
    Schema log = schema("log", Stream.of("line string"));
    Schema target = schema("t", Stream.concat(Stream.of("id string"), columns.stream()));
    Table table =
        Table.of(
            item.table(),
            item.checks(),
            relation ->
                RowSource.of(
                    relation,
                    relation.table().equals(log.table()) ? log : target,
                    HiveDialect.HIVE,
                    Precautions.NONE),
            (expression, rows) -> DataType.parse("string"));
    Intake intake =
        new Intake(
            log,
            Map.of("`line`", List.of(JsonPath.Step.ofKey("line"))),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Map.of(),
            Map.of(),
            null);
    return new Documents(
        new Documents.Request(
            Job.of(item, table), intake, Map.of(), new Fixtures(List.of(), Set.of()), false),
        String.valueOf(seed),
        new Serials());
  }

  static List<Document> all(Documents documents) {
    return Stream.concat(Stream.of(documents.plain()), documents.trapped().stream()).toList();
  }

  private static Schema schema(String table, Stream<String> columns) {
    return new Schema(
        TableName.parse(table),
        columns
            .map(column -> column.split(" "))
            .map(parts -> new Column(parts[0], DataType.parse(parts[1]), false))
            .toList());
  }
}
