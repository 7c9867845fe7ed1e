package dev.hivecheck.core.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.core.common.ProjectFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Computed variables, and {@code forEach}. */
class DaysTest {
  private static final String DAILY =
      "tables: [{table: t, partition: {dt: '${day}'}, key: id, unique: true}]";

  @TempDir Path folder;

  private Suite read(
      String vars, Map<String, String> given, Map<String, String> forEach, Suite.Use use) {
    ProjectFiles.write(
        folder.resolve("own/daily.yaml"), ("vars: {" + vars + "}\n" + DAILY).getBytes(UTF_8));
    ProjectFiles.write(
        folder.resolve("other/other.yaml"),
        "vars: {region: }\ntables: [{table: '${region}'}]".getBytes(UTF_8));
    return Suite.read(
        new Suite.Request(
            folder, folder.resolve("own"), given, forEach, List.of(folder.resolve("other")), use));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          day: {from: dt, days: -1}                                        | 2027-01-01 | 2026-12-31
          day: {from: dt, days: +1}                                        | 20280228   | 20280229
          day: {from: month, days: 1, format: d.M.yy}, month: {from: dt, format: yyyyMM} | 2026-12-31 | 1.1.27
          """)
  void aComputedVariableNeedNotBeGiven(String vars, String dt, String day) {
    assertThat(read("dt: , " + vars, Map.of("dt", dt), Map.of(), Suite.Use.CLUSTER).variables())
        .containsEntry("day", day);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dt: 2026-11-31, day: {from: dt}                   | is no day of the calendar
          dt: 2026-12-01, day: {from: td}                   | "td" is not declared
          dt: {from: day}, day: {from: dt}                  | is computed from itself
          dt: 2026-12-01, day: {from: dt, days: one}        | write a whole number
          dt: 2026-12-01, day: {from: dt, format: YYYYMMdd} | write yyyy
          """)
  void aMistakeInOneHasItsLine(String vars, String message) {
    assertThatThrownBy(() -> read(vars, Map.of(), Map.of(), Suite.Use.OFFLINE))
        .hasMessageContainingAll("daily.yaml:1:", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-12-30..2027-01-01      | 2026-12-30 2026-12-31 2027-01-01
          20260228 .. 20260301, x, x  | 20260228 20260301 x
          2026-11..2027-01            | 2026-11 2026-12 2027-01
          202612..202701              | 202612 202701
          08..10,9..10                | 08 09 10 9
          """)
  void forEachGivesEachValueItsChecks(String setting, String values) {
    Suite suite =
        read("day: ", Map.of("day", "overridden"), Map.of("day", setting), Suite.Use.CLUSTER);

    assertThat(suite.only(List.of("t:unique")).checks().map(check -> check.info().id()))
        .containsExactlyElementsOf(
            Stream.of(values.split(" ")).map("t:unique[day=%s]"::formatted).toList());
    assertThat(suite.specs().stream().map(spec -> spec.variables().valueOf("day")))
        .containsExactly(values.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          day    | 0001-01-01..9999-12-31 | past the limit of 1,000
          day    | 1..1000,x              | past the limit of 1,000
          day    | 2026-12-02..2026-12-01 | swap its ends
          day    | 20261101..20261131     | days of the calendar
          day    | 2026-12-01..20261202   | days of the calendar
          day    | a,,b                   | an empty or broken item
          day    | ~~                     | an empty or broken item
          dya    | a,b                    | did you mean "day"?
          unused | a,b                    | no spec declares and uses it
          """)
  void aBadSettingIsRefused(String name, String setting, String message) {
    assertThatThrownBy(
            () ->
                read(
                    "day: , unused: ",
                    Map.of("day", "a", "unused", "b"),
                    Map.of(name, setting),
                    Suite.Use.CLUSTER))
        .hasMessageContainingAll("hivecheck.forEach." + name, message);
  }

  @Test
  void aVariableMayBeMeantForAnotherModule() {
    assertThat(
            read("day: a", Map.of("region", "eu"), Map.of("region", "eu,us"), Suite.Use.EMBEDDED)
                .checks())
        .hasSize(1);
    assertThatThrownBy(() -> read("day: a", Map.of("regoin", "eu"), Map.of(), Suite.Use.EMBEDDED))
        .hasMessageContaining("did you mean \"region\"?");
  }
}
