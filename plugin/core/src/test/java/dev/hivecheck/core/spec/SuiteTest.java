package dev.hivecheck.core.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.sql.Conditions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
  private static final String SPEC =
      """
      vars: {dt: 2026-12-01}
      tables:
        - table: dw.events
          partition: {dt: "${dt}", hour: [010, 1.10, NO]}
          pairs:
            - {json: j, map: m}
      """;

  @TempDir Path folder;

  private String mistakes(String yaml) {
    return catchThrowableOfType(HivecheckException.class, () -> Specs.read(folder, yaml))
        .getMessage();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dt:\u00a0x", "dt\uff1ax"})
  void namesAColonOrASpaceThatOnlyLooksLikeOne(String entry) {
    assertThat(mistakes(SPEC.replace("{dt: 2026-12-01}", entry))).contains("retype the colon");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ">\n      a -- why\n      AND b",
        "a -- why\n      AND b",
        "\"a -- why\n      AND b\""
      })
  void aCommentThatYamlWouldLetSwallowALineIsAMistake(String where) {
    assertThat(mistakes(SPEC + "    where: " + where + "\n"))
        .contains("events.yaml:7:", "start the value with |");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "|\n      a -- why\n      AND b",
        ">\n      a\n      AND b -- why",
        "a AND b -- why"
      })
  void aCommentThatEndsWithItsLineIsNone(String where) {
    Relation target =
        Specs.read(folder, SPEC + "    where: " + where + "\n")
            .specs()
            .get(0)
            .tables()
            .get(0)
            .table()
            .target();

    assertThat(target.where().orElseThrow().value()).isEqualToIgnoringWhitespace("(a AND b)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"more", "more.yaml"})
  void aLinkToNothingIsAnError(String name) throws IOException {
    Files.createSymbolicLink(folder.resolve(name), folder.resolve("gone"));

    assertThat(mistakes(SPEC)).contains(name + " is a link to something that is not there");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          dt = 'a'                     | true
          f(x, (y)) and `DT`=20261201  | true
          (a or b) and dt = 'a' and c  | true
          dt = 'a' or dt = 'b'         | false
          dt >= 'a'                    | false
          not dt = 'a'                 | false
          not (dt = 'a')               | false
          mdt = 'a'                    | false
          dt = other                   | false
          x = " and dt = 'a' and "     | false
          """)
  void whereCanPinAColumnToOneValue(String condition, boolean pinned) {
    assertThat(Conditions.pins("(" + condition + ")", "dt")).isEqualTo(pinned);
  }

  @Test
  void scalarsStayAsTyped() {
    Relation target = Specs.read(folder, SPEC).specs().get(0).tables().get(0).table().target();

    assertThat(target.partition())
        .flatExtracting(Relation.Filter::values)
        .extracting(Text::value)
        .containsExactly("2026-12-01", "010", "1.10", "NO");
  }

  @Test
  void reportsEveryMistakeAtOnceWithItsPlaceAndFix() {
    assertThat(
            mistakes(
                """
                vars: {day: 1}
                setup: [event.yaml]
                tables:
                  - table: dw.events
                    wher: x
                    partition: {dt: "${dya}"}
                    key: id
                    key: id
                    pairs:
                      - {json: j, map: m, allow: [droped-null], tolerate: lots}
                      - {json: j, map: m, path: "$.a[*]"}
                      - {json: j}
                  - table: dw.other
                """))
        .isEqualTo(
            """
            The specs have 10 mistakes:
            events.yaml:2:9: an item of "setup": there is no file "event.yaml" (paths start at the spec's folder); did you mean "events.yaml"?
            events.yaml:5:5: unknown key "wher"; did you mean "where"?
            events.yaml:6:21: "dt": ${dya} is not declared under "vars"; did you mean "day"?
            events.yaml:8:5: "key" is repeated (first on line 7); keep one
            events.yaml:10:35: an item of "allow": "droped-null" is not known here; did you mean "dropped-null"?
            events.yaml:10:59: "tolerate": write a whole number of rows, such as 10, or a share up to 100%, such as 0.1%
            events.yaml:11:9: the id dw.events:m is taken by the check at events.yaml:10:9; give one of them, or its table, another "name"
            events.yaml:11:33: "path": cannot read the path from "[*]" on; a step is .key, ['any key'], [0] or [@index], and there are no wildcards
            events.yaml:12:9: "map" is missing; add it with the column that holds the map or struct, or else write "columns"
            events.yaml:13:5: this table has no check; give it one of same, pairs, rules, unique\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          where: ! deleted          | reads as a tag
          where: &live ! deleted    | reads as a tag
          where: ! 'deleted'        | reads as a tag
          rules: {name: n, expect: a, allow: masked} | said of a whole table
          where:                    | has no value
          where: a) OR (true        | brackets do not match
          where: a; DROP TABLE t    | remove the semicolon
          where: dt = ${dt}         | put it in quotes: '${dt}'
          where: x = '${env:HOME}'  | is not declared
          key: [${dt}]              | put quotes around a value
          severity: error           | choose from fail, warn
          """)
  void explains(String line, String advice) {
    assertThat(mistakes(SPEC + "    " + line + "\n")).contains("events.yaml:7:", advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "# nothing yet",
        "tables: []",
        "tables:",
        "vars: {a: 1}",
        "tables: [{table: t, pairs: []}]"
      })
  void aSpecWithNoCheckIsAMistake(String yaml) {
    assertThat(mistakes(yaml)).contains("events.yaml:1:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsFilesAsWindowsSavesThem(String encoding) {
    byte[] saved =
        ("\ufeff"
                + SPEC.replace("\n", "\r\n")
                    .replace("dw.events", "DW.Events")
                    .replace("map: m", "map: M"))
            .getBytes(Charset.forName(encoding));

    assertThat(Specs.read(folder, saved, Map.of(), true).checks().map(check -> check.info().id()))
        .containsExactly("dw.events:m");
  }

  @Test
  void aClusterNeedsEachVariableGiven() {
    byte[] spec = SPEC.getBytes(UTF_8);

    assertThatThrownBy(() -> Specs.read(folder, spec, Map.of(), false))
        .hasMessageContaining("pass -Dhivecheck.var.dt=");
    assertThatThrownBy(() -> Specs.read(folder, spec, Map.of("dt", ""), false))
        .hasMessageContaining("is empty");
    assertThatThrownBy(() -> Specs.read(folder, spec, Map.of("dtt", "x"), true))
        .hasMessageContaining("did you mean \"dt\"");
    assertThat(Specs.read(folder, spec, Map.of("dt", "x"), false).variables())
        .isEqualTo(Map.of("dt", "x"));
  }

  @Test
  void anchorsAndMergeKeysShareSettings() {
    String yaml =
        "tables:\n"
            + "  - &first {table: a, severity: warn, pairs: [{json: j, map: m}]}\n"
            + "  - {<<: *first, table: b}\n";

    assertThat(Specs.read(folder, yaml).checks().map(Check::info))
        .extracting(CheckInfo::id, info -> info.leniency().warnOnly())
        .containsExactly(tuple("a:m", true), tuple("b:m", true));
  }

  @Test
  void refusesWhatIsPastItsLimits() {
    String bomb =
        "a0: &a0 [x, x]\n"
            + IntStream.range(1, 45)
                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                .collect(joining());

    assertThat(mistakes(bomb)).contains("aliases");
    assertThat(mistakes("tables: &loop [*loop]")).contains("aliases");
    assertThat(mistakes(SPEC + "#".repeat(3 << 20))).contains("3 MB");
  }
}
