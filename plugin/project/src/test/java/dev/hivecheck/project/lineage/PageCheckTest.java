package dev.hivecheck.project.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.spec.Tolerance;
import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PageCheckTest {
  @Test
  void aColumnThatTheSpecHasGainedSinceTheRunHasNotPassed() {
    List<String> columns = List.of("old", "gained");
    CheckInfo now =
        new CheckInfo(
            "t:c",
            Iteration.ONCE,
            new Location("a.yaml", 1, 1),
            new Leniency(Set.of(), Tolerance.NONE, false, false, false),
            new Subject(TableName.parse("t"), columns));
    Reports.LastCheck then =
        new Reports.LastCheck(
            "t:c", "t:c", Status.PASSED, List.of("old"), List.of(), Map.of(), List.of());

    assertThat(
            PageCheck.join(List.of(new CheckedColumns(now, columns)), List.of(then), table -> true))
        .map(check -> check.status() + " " + check.columns())
        .containsExactly("passed [old]", "unrun [gained]");
  }
}
