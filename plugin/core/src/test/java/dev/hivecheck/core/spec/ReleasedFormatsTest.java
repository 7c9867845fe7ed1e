package dev.hivecheck.core.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.result.Status;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Files as users stored them with a release. They are never edited; a new format gets a new folder.
 */
class ReleasedFormatsTest {
  private static final Path VERSION_1 = Path.of("src/test/resources/released/1");

  @Test
  void aSpecWithEveryKeyOpensWhole() {
    Suite suite = Suite.read(new Suite.Request(VERSION_1, VERSION_1, Map.of(), Suite.Use.EMBEDDED));

    assertThat(suite.checks().map(check -> check.info().id()))
        .containsExactlyInAnyOrder(
            "dw.events:extended_map",
            "dw.events:param_map",
            "dw.events:stats",
            "dw.events:known type",
            "dw.events:unique",
            "dw.order_items:same",
            "dw.order_items:attributes",
            "dw.order_items:fields");
  }

  @Test
  void aReportStillNamesItsFailures() {
    assertThat(new Reports(VERSION_1, "any:module").lastChecks())
        .filteredOn(check -> check.status() == Status.FAILED)
        .map(Reports.LastCheck::name)
        .containsExactly("dw.pay:fields");
  }
}
