package dev.hivecheck.core.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.spec.Tolerance;
import dev.hivecheck.core.sql.TableName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static CheckResult judge(
      long rows, long differing, List<String> gaps, Leniency leniency, boolean showValues) {
    Tally tally = new Tally();
    if (differing > 0) {
      Difference lost =
          Difference.inEntry(
              Kind.MISSING_KEY, "bundle.ver.demo", Excerpt.of("string", "1.2", 0), null);
      tally.add(Sample.of(List.of(Cell.string("17")), List.of(lost)), differing);
    }
    Measurement measured =
        new Measurement(
            rows,
            OptionalLong.of(rows),
            tally,
            Optional.of(new Measurement.Checksums("JSON", 0x9f, "map", -1)),
            0,
            gaps);
    return new Judge(
            "udf", new Disclosure(List.of("event_id"), Set.of(), showValues), found -> List.of("m"))
        .judge(
            new CheckInfo(
                "dw.events:m",
                Iteration.ONCE,
                new Location("src/events.yaml", 13, 5),
                leniency,
                new Subject(TableName.parse("dw.events"), List.of("m"))),
            measured,
            Duration.ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0,    false, PASSED",
    "0, 5,    true,  PASSED",
    "1, 0,    false, FAILED",
    "1, 0,    true,  WARNED",
    "2, 2,    false, WARNED",
    "3, 2,    false, FAILED",
    "1, 0.1%, false, WARNED",
    "2, 0.1%, false, FAILED"
  })
  void toleratesUpToItsBoundAndNoFurther(
      long differing, String tolerate, boolean warnOnly, Status status) {
    assertThat(
            judge(
                    1_000,
                    differing,
                    List.of(),
                    new Leniency(Set.of(), Tolerance.parse(tolerate), warnOnly, false, false),
                    true)
                .status())
        .isEqualTo(status);
  }

  @Test
  void onlyAllowExcusesHavingComparedNothing() {
    assertThat(
            judge(
                    0,
                    0,
                    List.of("no row"),
                    new Leniency(Set.of(), Tolerance.parse("100%"), false, false, false),
                    true)
                .status())
        .isEqualTo(Status.FAILED);
    assertThat(
            judge(
                    0,
                    0,
                    List.of("no row"),
                    new Leniency(Set.of(Kind.EMPTY), Tolerance.NONE, false, false, false),
                    true)
                .status())
        .isEqualTo(Status.PASSED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MISSING_KEY     | @user.first-name_2026 | @user.first-name_2026
          MISSING_KEY     | 订单                  | 订单
          MISSING_KEY     | ann@example.org       | <name, 15 characters>
          DIFFERENT_VALUE | u12345                | <name, 6 characters>
          DIFFERENT_VALUE | High Road             | <name, 9 characters>
          EXTRA_KEY       | London                | <name, 6 characters>
          EXTRA_KEY       | my column 12345       | my column 12345
          """)
  void aNameThatMayBeDataIsShownAsItsLength(Kind kind, String name, String shown) {
    assertThat(new Disclosure(List.of(), Set.of("my column 12345"), false).entry(kind, name))
        .isEqualTo(shown);
    assertThat(new Disclosure(List.of(), Set.of(), true).entry(kind, name)).isEqualTo(name);
  }

  @Test
  void printsAFailure() {
    List<String> lines = new ArrayList<>();
    CheckText.print(
        judge(1_000, 2, List.of(), Specs.STRICT, true), (level, line) -> lines.add(line));

    assertThat(lines)
        .containsExactly(
            "FAIL dw.events:m  (events.yaml:13)",
            "  2 of 1,000 rows differ; checksum 000000000000009f (JSON), ffffffffffffffff (map)",
            "  missing-key  bundle.ver.demo  2 rows, such as event_id=17: \"1.2\" is not in the"
                + " map");
  }

  @Test
  void hiddenValuesAreInNoPartOfTheResult() {
    assertThat(judge(1_000, 2, List.of(), Specs.STRICT, false).toString())
        .contains("bundle.ver.demo", "17")
        .doesNotContain("1.2");
  }
}
