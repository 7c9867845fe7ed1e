package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.Session;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A watch's server, as the user's own sessions and one run after another share it. */
@Tag("clusters")
class WatchGuestsIT {
  private static final String SCRIPT = "src/test/hivecheck/t.hql";
  private static final Project PROJECT =
      new Project()
          .file(SCRIPT, tableOf(3))
          .spec(
              """
              session: [SET hive.exec.orc.split.strategy=BI]
              setup: [t.hql]
              tables: [{table: t, rules: [{name: small, expect: n < 100}]}]
              """);

  private static Watching watch;

  @BeforeAll
  static void start() {
    watch = new Watching(PROJECT);
  }

  @AfterAll
  static void stop() {
    watch.close();
  }

  private static String tableOf(int rows) {
    return """
    CREATE TABLE t (n INT, text STRING) STORED AS ORC TBLPROPERTIES ('transactional'='true');
    INSERT OVERWRITE TABLE t SELECT n, md5(string(n))
    FROM (SELECT posexplode(split(space(%d), ' ')) AS (n, blank)) numbers;
    """
        .formatted(rows - 1);
  }

  /**
   * With splits by BI, Hive remembers such a table's files by its name and its number of writes.
   */
  @Test
  void aTransactionalTableThatIsMadeAnewIsReadAnew() {
    assertThat(watch.save(SCRIPT, tableOf(5)).statuses()).containsExactly("passed");

    Project.Run run = watch.save(SCRIPT, tableOf(150));

    assertThat(run.differences("t:small")).containsEntry("broken-rule", 50L);
  }

  @Test
  void aSaveDoesNotWaitForLineage() {
    PROJECT.whenPrinting(
        "Tracing",
        () -> {
          PROJECT.file(SCRIPT, tableOf(2));
          // Until the next poll is due.
          LockSupport.parkNanos(Duration.ofMillis(1100).toNanos());
        });

    Project.Run run = watch.save(SCRIPT, tableOf(120));

    PROJECT.whenPrinting("", () -> {});
    assertThat(run.log()).contains("No lineage is shown: a file has changed");
    assertThat(run.statuses()).containsExactly("passed");
  }

  @Test
  void twoSessionsAtOnceGetRightAnswers() {
    try (Session one = watch.connect();
        Session other = watch.connect()) {
      one.command(
          """
          CREATE TABLE days PARTITIONED BY (day) AS SELECT n, n % 4 AS day
          FROM (SELECT posexplode(split(space(399999), ' ')) AS (n, blank)) numbers
          """);
      String rightRows = "SELECT sum(if(n % 4 = day, 1, 0)) FROM days";

      List<CompletableFuture<String>> answers =
          Stream.of(one, other)
              .map(
                  session ->
                      CompletableFuture.supplyAsync(
                          () -> session.one(rightRows).text(0), task -> new Thread(task).start()))
              .toList();

      assertThat(answers).map(CompletableFuture::join).containsExactly("400000", "400000");
    }
  }

  @Test
  void aHalfFetchedResultHoldsNoRunUpAndIsNotCutShortInSilence() throws SQLException {
    try (Connection client = watch.connectByJdbc();
        Statement statement = client.createStatement()) {
      statement.setFetchSize(1);
      ResultSet rows = statement.executeQuery("SELECT n FROM t ORDER BY n");
      assertThat(rows.next()).isTrue();

      assertThat(watch.save(SCRIPT, tableOf(4)).statuses()).containsExactly("passed");

      assertThatThrownBy(rows::next).hasMessageContaining("run the query again");
      ResultSet columns = client.getMetaData().getColumns(null, "default", "t", "n");
      assertThat(columns.next()).isTrue();
      assertThat(columns.getString("TYPE_NAME")).isEqualTo("INT");
      ResultSet count = statement.executeQuery("SELECT count(*) FROM t");
      assertThat(count.next()).isTrue();
      assertThat(count.getInt(1)).isEqualTo(4);
    }
  }

  @Test
  void aQueryThatNeverEndsIsEndedAndTheLoginStays() {
    Path log = PROJECT.folder().resolve("target/hivecheck-embedded/1/hive.log");
    Session stuck = watch.connect();
    CompletableFuture<?> query =
        CompletableFuture.runAsync(
            () -> stuck.list("SELECT reflect('java.lang.Thread', 'sleep', 600000L)"));
    Await.until("the query runs", () -> ProjectFiles.readLeniently(log).contains("600000L"));

    Project.Run run = watch.save(SCRIPT, tableOf(7));

    assertThat(run.log()).contains("for your query to end", "connect again", watch.login().group());
    assertThat(run.statuses()).containsExactly("passed");
    assertThatThrownBy(query::join).hasMessageContaining("connection");
    assertThat(log).content().doesNotContain("600000L");
    try (Session again = watch.connect()) {
      assertThat(again.one("SELECT count(*) FROM t").text(0)).isEqualTo("7");
    }
  }
}
