package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The warehouse example after its faulty job, as a user sees it: on the console, in the report, and
 * in the graph.
 */
class WarehouseIT {
  private static Path folder;
  private static String log;

  @BeforeAll
  static void failAndDraw() throws IOException {
    folder = Build.folder("warehouse");
    ProcessBuilder verify = Maven.onProject(folder, "verify", "-Pfaulty");
    ProcessBuilder lineage = Maven.onProject(folder, "hivecheck:lineage");
    FileUtils.copyDirectory(
        Build.ROOT.resolve("examples/warehouse").toFile(),
        folder.toFile(),
        file -> !file.getName().equals("target"));
    verify
        .environment()
        .putAll(
            Map.of(
                "GITHUB_ACTIONS",
                "true",
                "GITHUB_WORKSPACE",
                folder.getParent().toString(),
                "GITHUB_STEP_SUMMARY",
                folder.resolve("summary.md").toString()));
    log = Maven.run(verify).log() + Maven.run(lineage).log();
  }

  @Test
  void lostElementsAreCaughtWithTheirKeysAndTheirLineage() {
    assertThat(log)
        .containsPattern("missing-row  \\d+ rows, such as order_id=10\\d\\d, sku=\\w+-\\d")
        .contains("written by src/test/faulty/order_items.hql:4; feeds ads.city_sales.revenue");
  }

  @Test
  void aZoneBugIsCaughtWithAllThreeValues() {
    assertThat(log)
        .contains(
            "different-value  placed_at  12 rows, such as order_id=1001: 1796112840037 should"
                + " become \"2026-12-01 16:14:00.037\", and became 2026-12-01 00:14:00.037");
  }

  @Test
  void gitHubGetsAnnotationsAndASummaryAndTheConsoleNoNoise() {
    assertThat(log)
        .containsPattern(
            "(?m)^::error file="
                + folder.getFileName()
                + "/src/test/faulty/orders.yaml,line=\\d+,title=dwd.order_items%3Afields::")
        .doesNotContain("SLF4J", "log4j", "hadoop");
    assertThat(folder.resolve("summary.md"))
        .content()
        .startsWith("### hivecheck: 6 checks: 3 passed, 3 failed");
  }

  @Test
  void theReportPutsFailuresFirst() throws IOException {
    String script =
        "return [...document.querySelectorAll('section')].map(section => section.className);";

    assertThat(
            Browser.open(folder.resolve("target/hivecheck/report.html"))
                .screenshot("report")
                .<String>script("return String((() => {" + script + "})())"))
        .isEqualTo("failed,failed,failed,passed,passed,passed");
  }

  @Test
  void aClickOnAColumnLightsUpItsSourcesAndConsumers() throws IOException {
    String script =
        """
        const names = selector => [...document.querySelectorAll(selector)].map(column => column.dataset.name).sort().join(' ');
        document.querySelector('[data-name="dwd.order_items.price"]').dispatchEvent(new MouseEvent('click', {bubbles: true}));
        return [names('.column.source'), names('.column.consumer'), names('.column.failing'), names('.column.gap'), names('.column.checked').includes('dwd.order_items.sku')].join('|');
        """;

    assertThat(
            Browser.open(folder.resolve("target/hivecheck/lineage.html"))
                .screenshot("lineage")
                .<String>script("return String((() => {" + script + "})())")
                .split("\\|"))
        .containsExactly(
            "dwd.orders.payload ods.orders.payload",
            "ads.city_sales.revenue",
            "dwd.order_items.attributes dwd.order_items.parcel dwd.order_items.price"
                + " dwd.order_items.quantity dwd.order_items.shop_id dwd.orders.buyer"
                + " dwd.orders.placed_at dwd.orders.shop_id",
            "",
            "true");
  }
}
