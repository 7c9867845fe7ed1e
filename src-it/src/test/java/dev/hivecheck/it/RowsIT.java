package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The differing rows that a failing check lists, against those that the test has spoilt. */
class RowsIT {
  private static List<String> lines(
      Project project, Project.Run run, String id, String... headings) {
    return Sheet.lines(project.folder().resolve(run.check(id).get("rowsSheet").asText()), headings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"udf", "sql"})
  void allAreListedUpToAThousand(String method) {
    TestHive hive = Release.HIVE_4.server();
    Shop.load(hive);
    Project project =
        hive.project(method)
            .set("threads", 1)
            .spec(
                Shop.ORDERS_SPEC
                    + """
                      - {name: own, table: shop_orders, where: order_id < 1300, key: [order_id], pairs: [{json: line, path: $.attrs, map: attrs}]}
                      - {name: few, table: shop_orders, where: order_id < 400, pairs: [{json: line, path: $.attrs, map: attrs}]}
                    """);
    Project.Run run = project.verify();

    List<String> fields = new ArrayList<>();
    for (int id = 1; id <= Shop.ORDERS; id++) {
      String key = id + "|" + Shop.channel(id) + "|";
      if (Shop.LOST.contains(id)) {
        fields.add(key + "missing-row|||");
      } else if (Shop.WRONG_PRICES.containsKey(id)) {
        fields.add(key + "different-value|price|" + id + ".50|" + Shop.WRONG_PRICES.get(id));
      } else if (Shop.hasWrongTimes(id)) {
        Shop.TIMES.stream()
            .sorted()
            .forEach(time -> fields.add(key + "different-value|" + time + "|08:00|00:00"));
      }
    }
    assertThat(
            lines(
                project,
                run,
                "shop_orders:fields",
                "order_id",
                "channel",
                "Kind",
                "Entry",
                "Expected",
                "Actual"))
        .isEqualTo(fields);
    assertThat(lines(project, run, "own:attrs", "order_id", "Actual", "Rows"))
        .hasSize(1_000)
        .doesNotHaveDuplicates()
        .isSubsetOf(Shop.kept().filter(id -> id > 100).mapToObj(id -> id + "|red|1").toList());
    assertThat(lines(project, run, "few:attrs", "Expected", "Rows"))
        .as("with no key, rows that differ alike are one line")
        .containsExactly("red, dark|299");
    assertThat(run.checks().map(check -> check.get("differingColumns").size()))
        .containsExactly(8, 1, 0, 1, 1);
    assertThat(run.log())
        .containsOnlyOnce("missing-row")
        .contains(
            "5 more entries: ",
            "price (3)",
            "only for the rows that are reported under shop_orders:fields",
            "to see the rows: target/hivecheck/rows/own.attrs.xlsx");
    assertThat(project.folder().resolve("target/hivecheck/TEST-hivecheck.xml"))
        .content()
        .as("each test says all")
        .doesNotContain("reported under");
  }

  @ParameterizedTest
  @MethodSource(Release.TESTED)
  void thoseOfARuleComeWithTheValuesThatItNames(Release release) {
    TestHive hive = release.server();
    hive.load(
        "rule_rows",
        "id int, amount decimal(5,2), `from` string, tags array<string>, other string",
        Stream.of(
            "1\0011.5\1a\1x\1o",
            "2\001-1.25\1a,b\1x\1o",
            "2\001-1.25\1a,b\1x\1o",
            "3\1\\N\1\\N\1x\1o",
            "3\0012\1\1x\1o",
            "3\0013\1\1x\1o",
            "\\N\001-4.01\1NULL\1x\1o"));
    Project project =
        hive.project("sql")
            .spec(
                """
                tables:
                  - table: rule_rows
                    key: [id]
                    unique: true
                    rules: [{name: positive, expect: "Amount > 0 AND `from` <> 'other' AND size(tags) > 0"}]
                """);
    Project.Run run = project.verify();

    assertThat(lines(project, run, "rule_rows:positive", "id", "Actual", "Rows"))
        .containsExactly(
            "2|amount=-1.25, from=\"a,b\"|2",
            "3|amount=NULL, from=NULL|1",
            "NULL|amount=-4.01, from=\"NULL\"|1");
    assertThat(lines(project, run, "rule_rows:unique", "id", "Rows")).containsExactly("2|1", "3|2");
  }

  @Test
  void aRulesVerdictNeedsNoListAndHiddenValuesCostNone() {
    TestHive hive = Release.HIVE_4.server();
    hive.load("unlisted_rows", "id int", Stream.of("1"));
    // The list reads the column that is named like the rule's function, and that throws.
    hive.once(
        "CREATE VIEW unlisted AS SELECT id, printf(concat('%', id, 'q'), id) AS abs FROM"
            + " unlisted_rows");
    Project project =
        hive.project("sql")
            .spec("tables: [{table: unlisted, rules: [{name: r, expect: abs(id) < 0}]}]");

    Project.Run shown = project.verify();
    assertThat(shown.statuses()).containsExactly("failed");
    assertThat(shown.log())
        .contains(
            "The rows of unlisted:r are not listed", "to see the rows: target/hivecheck/sql/");
    assertThat(project.set("showValues", false).verify().queries()).hasSize(1);
  }
}
