package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.SharedKey;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Disclosure;
import dev.hivecheck.core.result.Judge;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RowFiles;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Users store {@code report.json}, so its text is pinned, with every field that it can have. */
class JsonReportTest {
  private static final CheckInfo CHECK =
      new CheckInfo(
          "dw.events:m",
          Iteration.ONCE,
          new Location("src/events.yaml", 13, 5),
          Specs.STRICT,
          new Subject(TableName.parse("dw.events"), List.of("m")));

  private static CheckResult failed(boolean showValues) {
    Tally tally = new Tally();
    Sample row =
        Sample.of(
            List.of(Cell.string("订单😀"), Cell.NULL),
            List.of(
                Difference.inEntry(
                    Kind.DIFFERENT_VALUE,
                    "a",
                    Excerpt.of("string", "1\ud800", 0),
                    Excerpt.of(Cell.NULL, 0)),
                Difference.inEntry(Kind.DROPPED_NULL, "b", Excerpt.of(Json.NULL, 0), null),
                Difference.inRow(Kind.BROKEN_RULE, null, null, "the rule is FALSE or NULL")));
    tally.add(row, 2);
    tally.note(new SharedKey(row, 10, false));
    Measurement measured =
        new Measurement(
            5,
            OptionalLong.of(7),
            tally,
            Optional.of(new Measurement.Checksums("JSON", 0x9f, "map", -1)),
            3,
            List.of("no row has a value at $.c"));
    return new Judge(
            "sql",
            new Disclosure(List.of("id", "part"), Set.of(), showValues),
            found -> List.of("m"))
        .judge(CHECK, measured, Duration.ofMillis(1_500));
  }

  @Test
  void everyFieldKeepsItsNameItsPlaceAndItsForm() {
    Measurement rule =
        new Measurement(5, OptionalLong.empty(), new Tally(), Optional.empty(), 0, List.of());
    List<CheckResult> checks =
        List.of(
            failed(true)
                .with(
                    new RowFiles(
                        Path.of(""),
                        Path.of("target/hivecheck/sql/dw.events.m.sql"),
                        Optional.of(Path.of("target/hivecheck/rows/dw.events.m.xlsx"))))
                .with(
                    Optional.of(new Provenance(List.of(new Location("job.hql", 2, 0)), List.of()))),
            failed(false),
            new Judge("udf", new Disclosure(List.of(), Set.of(), true), found -> List.of("m"))
                .judge(CHECK, rule, Duration.ZERO),
            CheckResult.error(CHECK, Optional.empty(), Duration.ZERO, "there is no table"));
    byte[] report =
        JsonReport.render(
            new RunResult(
                Optional.of("Hive 4.0.1"),
                Map.of("dt", "2026-12-01"),
                checks,
                Optional.of("interrupted")),
            "etl:orders");
    ProjectFiles.write(Path.of("target/report.json"), report);
    assertThat(Path.of("src/test/resources/report.json"))
        .content(UTF_8)
        .isEqualToNormalizingNewlines(new String(report, UTF_8));
  }
}
