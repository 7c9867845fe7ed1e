package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** {@code hivecheck.forEach}: many days in one run. */
class BackfillIT {
  private static Project project() {
    TestHive hive = Release.HIVE_4.server();
    hive.load(
        "backfill_log",
        "day string, j string",
        Stream.of(
            "20261129\1{\"t\":0}",
            "20261130\1{\"t\":0}",
            "20261201\1{\"t\":0}",
            "20261202\1{\"t\":\"soon\"}"));
    hive.load(
        "backfill",
        "dt string, id int, t timestamp",
        Stream.of(
            "2026-11-30\0011\0011970-01-01 08:00:00",
            "2026-12-01\0011\0011970-01-01 00:00:00",
            "2026-12-03\0011\1\\N"));
    return hive.project("udf")
        .set("threads", 1)
        .set("var.dt", "2020-01-01")
        .set("forEach.dt", "2026-11-30..2026-12-03")
        .file(
            "src/test/hivecheck/once.yaml",
            "tables: [{name: all, table: backfill, rules: [{name: id, expect: id > 0}]}]")
        .spec(
            """
            vars: {dt: , day_before: {from: dt, days: -1, format: yyyyMMdd}}
            tables:
              - table: backfill
                partition: {dt: "${dt}"}
                key: [id]
                source: {table: backfill_log, partition: {day: "${day_before}"}, json: j, key: [{path: $.id, default: 1}]}
                pairs: [{columns: {t: {path: $.t, time: epoch-millis, zone: "+08:00"}}}]
                rules: [{name: id, expect: id > 0}]
            """);
  }

  @Test
  void eachDayIsCheckedAndAMissingOneFails() throws IOException {
    Project project = project();

    Project.Run run = project.verify();

    assertThat(run.log().lines().skip(2))
        .containsExactly(
            "FAIL dt=2026-12-01  backfill:columns  different-value  t  1 row, id=1: 0 should become"
                + " \"1970-01-01 08:00:00\", and became 1970-01-01 00:00:00",
            "FAIL dt=2026-12-02  backfill:columns and 1 more check  empty  partition dt=2026-12-02"
                + " of backfill has no row",
            "FAIL dt=2026-12-03  backfill:columns  different-value  t  1 row, id=1: \"soon\" is not"
                + " a number; the column has NULL",
            "4 values of dt: 1 passed, 3 failed");
    assertThat(run.log()).containsOnlyOnce("PASS all:id");
    assertThat(run.report().get("vars")).as("none holds for the whole run").isEmpty();
    assertThat(run.check("backfill:columns[dt=2026-12-01]").get("samples").get(0).toString())
        .contains(
            "\"original\":\"0\"",
            "\"expected\":\"1970-01-01 08:00:00\"",
            "\"actual\":\"1970-01-01 00:00:00\"");
    assertThat(project.rowsBehind(run.check("backfill:columns[dt=2026-12-01]"))).hasSize(1);
    Browser browser =
        Browser.open(project.folder().resolve("target/hivecheck/report.html"))
            .screenshot("backfill");
    assertThat(browser.texts(".grid tr").stream().map(StringUtils::normalizeSpace))
        .containsExactly(
            "dt 2026-11-30 2026-12-01 2026-12-02 2026-12-03",
            "backfill:columns ✓ ✗ ✗ ✗",
            "backfill:id ✓ ✓ ✗ ✓");
    browser.find(".grid a").click();
    assertThat(browser.texts(":target h2").get(0))
        .startsWith("FAILED backfill:columns[dt=2026-12-01]");
  }

  @Test
  void aConvertedValueIsHiddenAsAnyOtherIs() {
    Project project = project();

    project.set("showValues", false).set("forEach.dt", "2026-12-01,2026-12-03").verify();

    assertThat(project.everything()).contains("is not a number").doesNotContain("soon", "1970");
  }
}
