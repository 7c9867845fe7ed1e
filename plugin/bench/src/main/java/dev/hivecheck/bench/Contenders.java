package dev.hivecheck.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.Inspector;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.HiveInspector;
import dev.hivecheck.core.engine.hive.proof.HiveProofs;
import dev.hivecheck.core.engine.hive.sql.HiveFunctions;
import dev.hivecheck.core.method.GroupQueries;
import dev.hivecheck.core.method.Method;
import dev.hivecheck.core.method.sql.SqlMethod;
import dev.hivecheck.core.method.udf.UdfMethod;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.Planner;
import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.TableChecks;
import dev.hivecheck.core.sql.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** hivecheck's checks, and the queries that people write in their place. */
record Contenders(Session hive, Tables tables) {
  private static final String EXPLODED = " LATERAL VIEW explode(map_keys(m)) x AS k";
  private static final String BY_PATH = "get_json_object(j, concat('$.', k))";

  Contender bareRead(Dataset dataset, long rows) {
    return counting(
        "bare read",
        "SELECT count(id), count(j), count(m['field_9']) FROM " + tables.of(dataset, rows),
        rows);
  }

  /** The source's key and JSON, and then the target's key and map. */
  Contender bareReadOfBoth(Dataset dataset, long rows) {
    Contender source =
        counting("", "SELECT count(id), count(j) FROM " + tables.of(dataset, rows), rows);
    Contender target =
        counting(
            "", "SELECT count(id), count(m['field_9']) FROM " + tables.of(dataset, rows), rows);
    return new Contender("bare read of both", () -> source.runOnce() + target.runOnce());
  }

  Contender check(String method, Dataset dataset, long rows) {
    return check(
        method,
        method,
        "table: %s, key: [id], pairs: [{json: j, map: m}]".formatted(tables.of(dataset, rows)),
        rows,
        dataset.wrongRows(rows));
  }

  Contender checkAgainstSource(Dataset dataset, long rows) {
    return check(
        "udf",
        "udf",
        "table: %1$s, key: [id], source: {table: %1$s, json: j}, pairs: [{map: m}]"
            .formatted(tables.of(dataset, rows)),
        rows,
        0);
  }

  /** The bare reads, and then a check by each method, without {@code latest} and with it. */
  List<Contender> shipments(long rows) {
    Shipments job = Shipments.make(hive, rows);
    Contender target =
        counting(
            "",
            "SELECT count(id), count(box), count(place), count(buyer), count(name), count(status),"
                + " count(amount), count(paid_at), count(`day`), count(weight) FROM "
                + job.target(),
            rows);
    List<Contender> ways = new ArrayList<>();
    ways.add(
        new Contender(
            "bare read of both",
            () -> {
              hive.one("SELECT count(j) FROM " + job.source());
              return target.runOnce();
            }));
    for (String method : List.of("udf", "sql")) {
      ways.add(check(method, method, job.entry(false), rows, 0));
      ways.add(check(method + ", latest", method, job.entry(true), rows, 0));
    }
    return ways;
  }

  Contender checkColumns(int keys, long rows) {
    String columns = fields(keys, "%1$s: $.%1$s");
    return check(
        "columns",
        "udf",
        "table: %s, key: [id], pairs: [{json: j, columns: {%s}}]"
            .formatted(tables.of(Dataset.WIDE_50, rows), columns),
        rows,
        0);
  }

  /** Plans and runs a table entry as the plugin does, DESCRIBE included. */
  private Contender check(String name, String method, String entry, long rows, long wrongRows) {
    Path file = Path.of("spec.yaml");
    ProjectFiles.write(file, ("tables: [{" + entry + "}]").getBytes(UTF_8));
    TableChecks read =
        Suite.read(new Suite.Request(Path.of(""), file, Map.of(), Suite.Use.EMBEDDED))
            .specs()
            .get(0)
            .tables()
            .get(0);
    return new Contender(
        name,
        () -> {
          Inspector inspector = new HiveInspector(hive, true);
          Table table =
              Table.of(
                  read.table(),
                  read.checks(),
                  relation -> inspector.inspect(relation, false),
                  inspector::typeOf);
          PlannedCheck check = new Planner(table).plan(read.checks().get(0));
          Method way =
              method.equals("udf")
                  ? new UdfMethod(new HiveFunctions("", List.of()))
                  : new SqlMethod(new HiveProofs(), rows);
          CountedQueries server = new CountedQueries(hive, new AtomicInteger());
          Measurement found =
              requireNonNull(
                  GroupQueries.of(Planner.together(List.of(check)), way)
                      .run(server)
                      .get(check.info()));
          Measurement.Checksums sums = found.checksums().orElseThrow();
          require(
              found.rows() == rows
                  && found.tally().differingRows() == wrongRows
                  && (sums.source() == sums.target()) == (wrongRows == 0),
              entry);
          return Words.count(found.clientRows(), "suspect")
              + ", "
              + Words.count(server.count().get(), "query");
        });
  }

  /** Two tables take two queries, and a third if they are joined. */
  private record CountedQueries(Queries server, AtomicInteger count) implements Queries {
    @Override
    public void stream(String sql, Predicate<Row> reader) {
      count.incrementAndGet();
      server.stream(sql, reader);
    }

    @Override
    public Row one(String sql) {
      count.incrementAndGet();
      return server.one(sql);
    }
  }

  /**
   * Method 1 joins every key of the table to every row; 2 explodes the map's keys; 3 does so and
   * uses json_tuple.
   */
  Contender method(int number, Dataset dataset, long rows) {
    String table = tables.of(dataset, rows);
    String sql =
        switch (number) {
          case 1 ->
              "WITH ks AS (SELECT DISTINCT k FROM %1$s%2$s) SELECT sum(hash(%3$s)), sum(hash(m[k])) FROM %1$s CROSS JOIN ks"
                  .formatted(table, EXPLODED, BY_PATH);
          case 2 -> "SELECT sum(hash(" + BY_PATH + ")), sum(hash(m[k])) FROM " + table + EXPLODED;
          default ->
              "SELECT sum(hash(v)), sum(hash(m[k])) FROM "
                  + table
                  + EXPLODED
                  + " LATERAL VIEW json_tuple(j, k) y AS v";
        };
    return rival("method " + number, sql, dataset);
  }

  Contender rowModeFunction(Dataset dataset, long rows) {
    return rival(
        "row-mode UDF",
        "SELECT count(id), sum(if(walk_the_map(m, j), 1, 0)) FROM " + tables.of(dataset, rows),
        dataset);
  }

  /** A rival passes a table if its two numbers agree. */
  private Contender rival(String name, String sql, Dataset dataset) {
    return new Contender(
        name,
        () -> {
          Row sums = hive.one(sql);
          return (sums.sum(0) == sums.sum(1)) == (dataset.wrongRows(1) == 0) ? "" : "wrong verdict";
        });
  }

  /** Queries that only extract the values, and compare nothing. */
  List<Contender> extractions(int keys, long rows) {
    String table = tables.of(Dataset.WIDE_50, rows);
    String tuple = "json_tuple(j, " + fields(keys, "'%s'") + ")";
    String names = fields(keys, "x%s");
    String counts = "SELECT " + fields(keys, "count(x%s)") + " FROM ";
    return List.of(
        counting(
            "json_tuple",
            counts + "(SELECT " + tuple + " AS (" + names + ") FROM " + table + ") t",
            rows),
        counting(
            "LATERAL VIEW json_tuple",
            counts + table + " LATERAL VIEW " + tuple + " t AS " + names,
            rows),
        counting(
            "get_json_object",
            "SELECT " + fields(keys, "count(get_json_object(j, '$.%s'))") + " FROM " + table,
            rows));
  }

  private static String fields(int keys, String format) {
    return IntStream.range(0, keys)
        .mapToObj(i -> format.formatted("field_" + i))
        .collect(joining(", "));
  }

  private Contender counting(String name, String sql, long rows) {
    return new Contender(
        name,
        () -> {
          require(hive.one(sql).number(0) == rows, sql);
          return "";
        });
  }

  private static void require(boolean right, String what) {
    if (!right) {
      throw new IllegalStateException("Wrong answer from " + what);
    }
  }
}
