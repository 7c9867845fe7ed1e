package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hivecheck.core.api.Gate;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.project.lineage.Graph;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineageIT {
  private static final String JOBS =
      """
      USE dw;
      WITH big AS (SELECT id, j FROM src WHERE id > 5) INSERT INTO a SELECT id, upper(j) FROM big;
      INSERT INTO a SELECT * FROM (SELECT s.id, o.note FROM src s JOIN other o ON s.id = o.id) q;
      FROM src INSERT INTO a SELECT id, j INSERT INTO other SELECT id + 1, 'x';
      CREATE TABLE made AS SELECT id, k FROM src LATERAL VIEW json_tuple(j, 'key') t AS k;
      CREATE VIEW v AS SELECT id FROM a;
      ALTER VIEW v AS SELECT note FROM other;
      MERGE INTO acid t USING other o ON t.id = o.id WHEN NOT MATCHED THEN INSERT VALUES (o.id, o.note);
      CREATE TEMPORARY TABLE tmp AS SELECT get_json_object(j, '$.x') AS x FROM src;
      INSERT INTO other SELECT 1, x FROM tmp;
      INSERT INTO a SELECT id, j FROM far.away;
      INSERT INTO a SELECT id, no_such_function(j) FROM src;
      THIS IS NO HIVEQL;
      INSERT INTO a SELECT id, j FROM default.remote;
      CREATE TABLE dw.staging AS SELECT id AS date FROM src;
      DROP TABLE published;
      ALTER TABLE staging RENAME TO published;
      INSERT INTO a SELECT date, user FROM published JOIN second;
      ALTER TABLE other RENAME TO archive.other;
      CREATE TABLE staging AS SELECT id FROM far.away;
      ALTER TABLE staging RENAME TO src;
      INSERT INTO a SELECT id, j FROM src;
      """;

  private static JsonNode statements;
  private static Project project;

  @BeforeAll
  static void draw() {
    TestHive cluster = Release.HIVE_4.server();
    cluster.load("remote", "id int, j string", Stream.of("1\1{}"));
    project =
        cluster
            .project()
            .file("src/main/hive/a_jobs.hql", JOBS)
            .file(
                "elsewhere/second.hql",
                "CREATE TABLE staging (user STRING);\n"
                    + "INSERT INTO staging SELECT note FROM ${source};\n"
                    + "ALTER TABLE staging RENAME TO second;")
            .spec(
                "setup: [{run: ../../../elsewhere/second.hql, vars: {source: other}, database:"
                    + " dw}]\n"
                    + "tables: [{table: dw.second, key: [user], unique: true}]")
            .file(
                "src/main/hive/z_tables.SQL",
                "CREATE TABLE dw.src (id INT, j STRING); CREATE TABLE dw.a (id INT, v STRING);"
                    + " CREATE TABLE dw.other (id INT, note STRING);\n"
                    + "CREATE TABLE dw.acid (id INT, note STRING) STORED AS ORC TBLPROPERTIES"
                    + " ('transactional'='true');");
    project.hivecheck().lineage();
    statements = project.json("target/hivecheck/lineage.json").get("statements");
  }

  private static JsonNode line(int line) {
    return statements
        .valueStream()
        .filter(
            each ->
                each.get("script").asText().endsWith("a_jobs.hql")
                    && each.get("line").asInt() == line)
        .findFirst()
        .orElseThrow();
  }

  private static String names(JsonNode statement, JsonNode ids) {
    return ids.valueStream()
        .map(
            id ->
                statement
                    .get("vertices")
                    .get(id.asInt())
                    .get("vertexId")
                    .asText()
                    .replace("dw.", ""))
        .sorted()
        .collect(joining(" "));
  }

  private static String edges(JsonNode statement) {
    return statement
        .get("edges")
        .valueStream()
        .map(
            edge ->
                names(statement, edge.get("sources"))
                    + (edge.get("edgeType").asText().equals("PREDICATE") ? " ? " : " > ")
                    + names(statement, edge.get("targets")))
        .map(String::strip)
        .distinct()
        .sorted()
        .collect(joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2  | dw.src           | dw.a          | src.id > a.id; src.id ? a.id a.v; src.j > a.v
          3  | dw.other dw.src  | dw.a          | other.id ? a.id a.v; other.id src.id ? a.id a.v; other.note > a.v; src.id > a.id; src.id ? a.id a.v
          4  | dw.src           | dw.a dw.other | > other.note; src.id > a.id; src.id > other.id; src.j > a.v
          5  | dw.src           | dw.made       | src.id > made.id; src.j > made.k
          6  | dw.a             | dw.v          | a.id > v.id
          7  | dw.other         | dw.v          | other.note > v.note
          8  | dw.other         | dw.acid       | acid.id ? acid.id acid.note; acid.id other.id ? acid.id acid.note; other.id > acid.id; other.note > acid.note
          9  | dw.src           | dw.tmp        | src.j > tmp.x
          10 | dw.tmp           | dw.other      | > other.id; tmp.x > other.note
          11 | far.away         | dw.a          | ''
          12 | dw.src           | dw.a          | ''
          14 | default.remote   | dw.a          | default.remote.id > a.id; default.remote.j > a.v
          15 | dw.src           | dw.published  | src.id > published.date
          18 | dw.published dw.second | dw.a    | published.date > a.id; second.user > a.v
          19 | dw.other         | archive.other | other.id > archive.other.id; other.note > archive.other.note
          20 | far.away         | dw.src        | ''
          22 | dw.src           | dw.a          | src.id > a.id; src.j > a.v
          """)
  void eachKindOfStatementHasItsTablesAndEdges(
      int line, String inputs, String outputs, String edges) {
    assertThat(line(line).get("inputs").valueStream().map(JsonNode::asText).collect(joining(" ")))
        .isEqualTo(inputs);
    assertThat(line(line).get("outputs").valueStream().map(JsonNode::asText).collect(joining(" ")))
        .isEqualTo(outputs);
    assertThat(edges(line(line))).as("%s", line(line).path("problem")).isEqualTo(edges);
  }

  @Test
  void aTableThatIsPublishedByRenameIsWrittenByWhatFilledIt() {
    Graph graph =
        new Graph(
            LineageJson.read(project.folder().resolve("target/hivecheck"))
                .orElseThrow()
                .statements());

    Subject user = new Subject(TableName.parse("dw.second"), List.of("user"));

    assertThat(graph.writers(user))
        .map(Lineage.Statement::at)
        .containsExactly(new Location("elsewhere/second.hql", 2, 0));
    assertThat(graph.fedBy(user)).containsExactly("dw.a.v");
    assertThat(statements.findValues("outputs").toString()).doesNotContain("staging");
  }

  @Test
  void edgesKeepTheirExpressions() {
    assertThat(line(2).findValuesAsText("expression"))
        .containsExactlyInAnyOrder("upper(src.j)", "(src.id > 5)");
  }

  @Test
  void whatCannotBeAnalysedIsListedAndSoAreUncheckedColumns() {
    assertThat(project.log())
        .contains(
            "a_jobs.hql:11 and 1 more: no column lineage: no script creates far.away",
            "a_jobs.hql:12: no column lineage: Hive says:",
            "a_jobs.hql:13: no column lineage: Hive cannot parse it")
        .contains(
            "dw.made (src/main/hive/a_jobs.hql:5): no spec checks 1 column made from JSON: k");

    assertThat(Release.HIVE_4.server().sql("SHOW DATABASES")).doesNotContain("dw");
  }

  @Test
  void thePageHasTheTypesAndTheGapsThatHiveFound() {
    LineageView page =
        LineageView.open(project.folder().resolve("target/hivecheck/lineage.html"), "");

    assertThat(page.links("#gaps")).containsExactly("dw.made", "dw.made.k");
    assertThat(page.text("#notes")).isEmpty();
    assertThat(page.click(page.name("dw.made")).text("#columns li"))
        .isEqualTo("· id int {} k string");
  }

  @Test
  void aClusterRunUsesAStoredLineageOnlyWhileItMatchesTheScripts() {
    Project run =
        Release.HIVE_4
            .server()
            .project()
            .file("jobs/job.hql", "\nINSERT INTO ${t} SELECT id, concat(j, '${salt}') FROM remote;")
            .spec(
                "setup: [{run: ../../../jobs/job.hql, vars: {t: remote, salt: pepper-1234}}]\n"
                    + "tables: [{table: remote, rules: [{name: r, expect: id < 0}]}]");
    run.hivecheck().lineage();

    assertThat(run.verify().log()).contains("written by jobs/job.hql:2");
    assertThat(run.everything()).contains("'${salt}'").doesNotContain("pepper");
    assertThat(run.file("jobs/job.hql", "-- changed").verify().log())
        .contains("FAIL")
        .doesNotContain("written by", "embedded");
    assertThat(run.folder().resolve("target/hivecheck/lineage.html"))
        .content()
        .contains("The scripts have changed");
  }

  @Test
  void thePageBesideAReportAlwaysHasThatRunsResults() {
    Project run =
        Release.HIVE_4
            .server()
            .project()
            .spec("tables: [{table: remote, rules: [{name: r, expect: id < 0}]}]");
    Path file = run.folder().resolve("target/hivecheck/lineage.html");
    run.verify();
    LineageView page = LineageView.open(file, "");
    assertThat(page.names(".failed")).containsExactly("default.remote");
    assertThat(page.text("#notes")).contains("For the graph");

    run.spec("tables: [{table: remote, rules: [{name: r, expect: id > 0}]}]").verify();
    assertThat(LineageView.open(file, "").names(".passed")).containsExactly("default.remote");

    assertThat(run.spec("tables: [").verify().status()).isEqualTo("error");
    assertThat(LineageView.open(file, "").text("#tally")).startsWith("No check ran");

    run.set("skip", true).hivecheck().skip(Gate.VERIFY, false);
    assertThat(file).doesNotExist();
  }

  @Test
  void anotherToolsPageIsLeftAloneAndABrokenLineageChangesNoVerdict() {
    Project run =
        Release.HIVE_4
            .server()
            .project()
            .file("target/hivecheck/lineage.html", "<title>theirs</title>")
            .spec("tables: [{table: remote, rules: [{name: r, expect: id > 0}]}]");
    String own = "target/hivecheck/dev.hivecheck.examples.json-to-map/";
    run.file(own + "lineage.json", "{\"fingerprint\": \"f\", \"statements\": [{}]}");

    assertThat(run.hivecheck().verify().status()).isEqualTo(Status.PASSED);
    assertThat(run.folder().resolve("target/hivecheck/lineage.html"))
        .hasContent("<title>theirs</title>");
    assertThat(LineageView.open(run.folder().resolve(own + "lineage.html"), "").names(".passed"))
        .containsExactly("default.remote");
  }
}
