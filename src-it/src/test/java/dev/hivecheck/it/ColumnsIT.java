package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColumnsIT {
  private static final String COLUMNS =
      "id int, j string, n int, s string, cpu double, at_time timestamp, ok boolean";
  private static final List<String> ROWS =
      List.of(
          "0|{\"n\":\"12\",\"s\":\"😀\\\\\"\",\"stats\":{\"cpu\":0.5},\"at\":\"2026-12-01T08:00:00.50Z\",\"ok\":true}|12|😀\"|0.5|2026-12-01"
              + " 08:00:00.5|true",
          "1|{\"n\":null,\"stats\":{\"cpu\":\"\"},\"trace\":1}|\\N|\\N|0|\\N|\\N",
          "2|{\"n\":3000000000}|\\N|\\N|0|\\N|\\N",
          "3|{\"n\":1.7}|1|\\N|0|\\N|\\N",
          "4|{\"s\":\"\"}|\\N|\\N|0|\\N|\\N",
          "5|{}|\\N|made up|0|\\N|\\N",
          "6|{\"stats\":{\"memory\":1}}|\\N|\\N|0|\\N|\\N",
          "7|42|\\N|\\N|0|\\N|\\N",
          "8|{\"n\":1,\"n\":2}|2|\\N|0|\\N|\\N",
          "9|{\"n\":\"007\"}|7|\\N|0|\\N|\\N");

  @ParameterizedTest
  @MethodSource(Release.WITH_METHODS)
  void columnsAndRulesShareOneScan(Release release, String method) {
    TestHive hive = release.server();
    String table =
        hive.storedAs(
            "orc", hive.load("spread", COLUMNS, ROWS.stream().map(row -> row.replace('|', '\1'))));

    Project.Run run =
        hive.project(method)
            .spec(
                """
                tables:
                  - name: t
                    table: %s
                    key: [id]
                    pairs:
                      - json: j
                        columns: {n: $.n, s: $.s, cpu: {path: $.stats.cpu, nullIf: "", default: 0}, at_time: $.at, ok: $.ok}
                        complete: true
                        ignoreKeys: [trace]
                    rules:
                      - {name: null breaks it, expect: n > 0}
                      - {name: holds, expect: id >= 0}
                """
                    .formatted(table))
            .verify();

    assertThat(
            run.check("t:columns")
                .path("samples")
                .valueStream()
                .map(
                    sample ->
                        sample.at("/key/id").asText()
                            + " "
                            + sample.get("kind").asText()
                            + " "
                            + sample.path("entry").asText()))
        .as(run.log())
        .containsExactlyInAnyOrder(
            "2 different-value n",
            "3 different-value n",
            "4 different-value s",
            "5 extra-key s",
            "6 missing-key stats.memory",
            "7 not-an-object ",
            "8 duplicate-json-key n",
            "9 different-value n");
    assertThat(run.check("t:columns").get("clientRows").asInt())
        .isEqualTo(method.equals("sql") ? 8 : 0);
    assertThat(run.check("t:columns").get("entries").asInt()).isEqualTo(20);
    assertThat(run.differences("t:null breaks it")).isEqualTo(Map.of("broken-rule", 6L));
    assertThat(run.differences("t:holds")).isEmpty();
    assertThat(run.queries()).as("the scan, and the list of the broken rule's rows").hasSize(2);
  }

  @Test
  void aLineBreakInARulesStringStaysALineBreak() {
    TestHive hive = Release.HIVE_4.server();
    String table = hive.load("notes", "note string", Stream.of("one line", "two\\nlines"));

    assertThat(
            hive.project()
                .spec(
                    "tables: [{table: %s, rules: [{name: r, expect: \"instr(note, '\\n') = 0\"}]}]"
                        .formatted(table))
                .verify()
                .differences("notes:r"))
        .isEqualTo(Map.of("broken-rule", 1L));
  }

  @Test
  void aRuleThatDoesNotCompileIsItsOwnError() {
    TestHive hive = Release.HIVE_4.server();
    String rules =
        "[{name: a, expect: nonsense > 0}, {name: b, expect: id >= 0}, {name: c, expect: j}, {name:"
            + " d, expect: id > 0}]";

    assertThat(
            hive.project()
                .spec("tables: [{table: %s, rules: %s}]".formatted(hive.cases("orc"), rules))
                .verify()
                .statuses())
        .containsExactly("error", "passed", "error", "failed");
  }

  @Test
  void pastTheLimitOfColumnsNoQueryIsSent() {
    TestHive hive = Release.HIVE_4.server();
    String columns =
        IntStream.rangeClosed(0, 2_000)
            .mapToObj("c%1$d: $.c%1$d"::formatted)
            .collect(joining(", "));

    Project.Run run =
        hive.project()
            .spec(
                "tables: [{name: t, table: %s, pairs: [{json: j, columns: {%s}}]}]"
                    .formatted(hive.cases("orc"), columns))
            .verify();

    assertThat(run.message("t:columns")).contains("compares 2,001 columns, and the limit is 2,000");
    assertThat(run.queries()).noneMatch(query -> query.contains("c2000"));
  }

  /** More columns than one BIGINT has bits for, and a pattern that is kept from the optimiser. */
  @ParameterizedTest
  @MethodSource(Release.TESTED)
  void aWideTableIsProvedAndEachOfItsPathsIsLookedFor(Release release) {
    TestHive hive = release.server();
    List<String> names = IntStream.range(0, 70).mapToObj(i -> "c" + i).toList();
    String json =
        names.stream()
            .filter(name -> !name.equals("c64"))
            .map("\"%1$s\":\"%1$s\""::formatted)
            .collect(joining(",", "{", "}"));
    String right = json + "\1" + String.join("\1", names).replace("c64", "\\N");
    String table =
        hive.load(
            "wide",
            "j string, " + String.join(" string, ", names) + " string",
            Stream.of(right, right, right + "x"));
    String columns = names.stream().map("%1$s: $.%1$s"::formatted).collect(joining(", "));

    Project.Run run =
        hive.project("sql")
            .spec(
                "tables: [{table: %s, pairs: [{json: j, columns: {%s}}]}]"
                    .formatted(table, columns))
            .verify();

    assertThat(run.differences("wide:columns"))
        .as(run.log())
        .isEqualTo(Map.of("different-value", 1L, "empty", 1L));
    assertThat(run.log()).contains("no row has a value at $.c64");
    assertThat(run.check("wide:columns").get("clientRows").asInt()).isOne();
    assertThat(run.check("wide:columns").get("entries").asInt()).isEqualTo(3 * 69);
  }
}
