package dev.hivecheck.core.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.spec.Tolerance;
import dev.hivecheck.core.sql.TableName;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatTest {
  private static CheckResult check(
      String name, boolean warnOnly, Difference difference, int... keys) {
    Tally tally = new Tally();
    IntStream.of(keys)
        .forEach(
            key -> tally.add(Sample.of(List.of(Cell.string("" + key)), List.of(difference)), 1));
    CheckInfo info =
        new CheckInfo(
            name,
            Iteration.ONCE,
            new Location("a.yaml", 1, 1),
            new Leniency(Set.of(), Tolerance.NONE, warnOnly, false, false),
            new Subject(TableName.parse("t"), List.of()));
    return new Judge("udf", new Disclosure(List.of("id"), Set.of(), true), found -> List.of())
        .judge(
            info,
            new Measurement(5_000, OptionalLong.empty(), tally, Optional.empty(), 0, List.of()),
            Duration.ZERO);
  }

  private static Difference ofRow(Kind kind, String text) {
    return Difference.inRow(kind, Excerpt.of("string", text, 0), null, null);
  }

  private static Stream<String> repeats(CheckResult... checks) {
    return Repeat.mark(List.of(checks)).stream()
        .map(check -> check.repeat().map(Repeat::of).orElse("own"));
  }

  @Test
  void onlyTheVerySameRowsAreARepeat() {
    Difference lost = ofRow(Kind.MISSING_ROW, "(1)");

    assertThat(
            repeats(
                check("a", false, lost, 1, 2),
                check("b", false, ofRow(Kind.MISSING_ROW, "(2)"), 1, 2),
                check("c", false, lost, 1, 2),
                check("fewer", false, lost, 1),
                check("others", false, lost, 1, 3),
                check("extra", false, ofRow(Kind.EXTRA_ROW, "(1)"), 1, 2)))
        .containsExactly("own", "a", "a", "own", "own", "own");
  }

  @Test
  void anotherDocumentOfTheSameRowIsNoRepeat() {
    assertThat(
            repeats(
                check("a", false, ofRow(Kind.INVALID_JSON, "{"), 1),
                check("b", false, ofRow(Kind.INVALID_JSON, "["), 1),
                check("c", false, ofRow(Kind.INVALID_JSON, "["), 1)))
        .containsExactly("own", "own", "b");
  }

  @Test
  void aWarningDoesNotSpeakForAFailure() {
    Difference lost = ofRow(Kind.MISSING_ROW, "");

    assertThat(repeats(check("a", true, lost, 1), check("b", false, lost, 1)))
        .containsExactly("own", "own");
  }

  @Test
  void aRunKeepsBoundedRowsAndLateChecksStillGetSome() {
    CheckResult large =
        check("a", false, ofRow(Kind.MISSING_ROW, "x"), IntStream.range(0, 1_000).toArray());
    RowAllowance allowance = new RowAllowance();

    List<Integer> kept =
        Stream.generate(() -> allowance.fit(large).listedRows().size()).limit(2_000).toList();

    assertThat(kept.subList(0, 50)).containsOnly(1_000);
    assertThat(kept.get(60)).isBetween(1, 999);
    assertThat(kept.stream().mapToInt(rows -> rows).sum()).isLessThan(60_000);
  }
}
