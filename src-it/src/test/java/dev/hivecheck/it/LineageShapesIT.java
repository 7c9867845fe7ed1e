package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.ProjectFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The lineage page of awkward graphs, and of files that are missing, old or broken. */
class LineageShapesIT {
  private final StoredRun run = new StoredRun();

  private void copy(String from, String to) {
    run.insert(to).column("id", "id", from + ".id").at("job.hql", run.tables.size() + 1);
  }

  @Test
  void unconnectedTablesAndAFanOutFillTheWindowsWidth() {
    run.create("dim.day", "id");
    IntStream.range(0, 150).forEach(i -> copy("dim.day", "ads.report_" + i));
    IntStream.range(0, 149).forEach(i -> run.create("tmp.copy_" + i, "id"));
    LineageView page = LineageView.open(run.draw(), "").requireReadable("fan-out");

    assertThat(List.of("dim.day", "ads.report_0", "tmp.copy_0"))
        .allMatch(name -> page.isInSight(page.name(name)));
    assertThat(page.name("tmp.copy_0").getLocation().y)
        .isEqualTo(page.name("tmp.copy_1").getLocation().y);
    assertThat(page.click(page.name("dim.day")).requireReadable("fan-out-path").names(""))
        .hasSize(151);
  }

  @Test
  void cyclesSelfEdgesAndLongNamesAreDrawn() {
    String lengthy = "dw." + "customer_lifetime_value_".repeat(5) + "x".repeat(80);
    run.create("ods.start", "id");
    List.of(
            "ods.start dw.a",
            "dw.a dw.b",
            "dw.b dw.c",
            "dw.c dw.a",
            "dw.b dw.b",
            "dw.c " + lengthy,
            "ods.start " + lengthy)
        .forEach(pair -> copy(pair.split(" ")[0], pair.split(" ")[1]));
    LineageView page = LineageView.open(run.draw(), "").requireReadable("cycle");

    assertThat(page.names("")).hasSize(5).allMatch(name -> page.isInSight(page.name(name)));
    assertThat(page.browser().texts("#canvas .lines path")).hasSize(7);
    page.press("/", "dw.b.id", Keys.ENTER).requireReadable("cycle-path");
    assertThat(page.names(":not(:first-child)"))
        .containsExactlyInAnyOrderElementsOf(run.pathOf("dw.b.id"));
  }

  @Test
  @Tag("clusters")
  void twoThousandTablesInOneChainOpen() {
    IntStream.range(1, 2000).forEach(i -> copy("dw.t" + (i - 1), "dw.t" + i));
    LineageView page = LineageView.open(run.draw(), "#dw.t1000.id");

    assertThat(page.names(":first-child")).hasSize(2000);
    assertThat(page.isInSight(page.name("dw.t1000.id"))).isTrue();
  }

  /** Hive's edge for a predicate has every column of the table as a target. */
  @Test
  void thePageOfAWideJoinGrowsAsItsColumnsDo() {
    long[] sizes =
        IntStream.of(200, 400, 600)
            .mapToLong(
                width -> {
                  StoredRun wide = new StoredRun();
                  StoredRun.Insert insert = wide.insert("dw.wide");
                  String[] sources =
                      IntStream.range(0, width)
                          .mapToObj(i -> "ods.wide.c" + i)
                          .toArray(String[]::new);
                  IntStream.range(0, width).forEach(i -> insert.column("c" + i, "c", sources[i]));
                  insert.joinedOn(sources).at("job.hql", 1);
                  return wide.draw().toFile().length();
                })
            .toArray();

    assertThat((double) (sizes[2] - sizes[1]) / (sizes[1] - sizes[0])).isBetween(0.9, 1.1);
  }

  @Test
  void usersTextStaysText() {
    String markup = "</script><!--<b>\"'&amp; {{x}}";
    run.insert("dw.__proto__")
        .column("constructor", markup + "\0\u202e", "dw." + markup + ".订单 #%")
        .at(markup, 1);
    run.unreadable("job.hql", "dw.__proto__", "dw.b", markup);
    run.reported(
        "__proto__:" + markup, Map.of("status", "failed", "differences", Map.of("__proto__", 1)));
    LineageView page = LineageView.open(run.draw(), "");

    assertThat(page.text("#failed")).contains("__proto__:" + markup);
    assertThat(page.text("#unreadable")).contains(markup);
    page.press("/", "constructor", Keys.ENTER);
    assertThat(page.text("#upstream")).contains(markup + "\\u0000\\u202e", markup + ":1");
    assertThat(page.click(page.browser().find("#upstream .sources a")).text("h2"))
        .endsWith("订单 #%");
    assertThat(page.browser().texts("b")).isEmpty();
  }

  @Test
  void withNoLineageItShowsTheSpecsTablesAndSaysHowToGetTheGraph() {
    // An older release's report does not say which columns differ.
    run.check("dw.orders", List.of("amount"), Map.of("status", "failed"));
    run.check("dw.shops", List.of("city"), Map.of("status", "passed"));
    LineageView page = LineageView.open(run.draw(), "").requireReadable("no-graph");

    assertThat(page.text("#notes"))
        .contains("For the graph, run \"mvn compile hivecheck:lineage\"");
    assertThat(page.names(".failed"))
        .containsExactly("dw.orders", "dw.orders.id", "dw.orders.amount");
    assertThat(page.names(".passed")).containsExactly("dw.shops");
  }

  @Test
  void sameAllChecksTheColumnsThatBothTablesHave() {
    run.create("ods.a", "id", "shared", "dt");
    run.create("dw.b", "id", "shared", "own", "dt");
    run.project.spec(
        "tables: [{table: dw.b, partition: {dt: x}, key: [id], source: {table: ods.a, partition:"
            + " {dt: y}}, same: all}]");
    run.reported("dw.b:same", Map.of("status", "passed"));

    assertThat(LineageView.open(run.draw(), "#dw.b").text("#columns .marked"))
        .isEqualTo("✓ id ✓ shared · own · dt");
  }

  @Test
  void aCheckOfManyDaysCountsAsItsWorstDay() {
    run.check("dw.orders", List.of("amount"), Map.of());
    for (String day : List.of("1", "2", "3")) {
      run.reported(
          "dw.orders:fields[dt=" + day + "]",
          Map.of("forEach", Map.of("dt", day), "status", day.equals("2") ? "error" : "passed"));
    }
    LineageView page = LineageView.open(run.draw(), "#DW.Orders.amount");

    assertThat(page.text("#verdict")).isEqualTo("? check in error");
    assertThat(page.text("#checks li"))
        .isEqualTo("? dw.orders:fields[dt=2] check in error · the worst of 3 runs");
  }

  @Test
  void aReleasedLineageOpensAndIsSaidToBeOutOfDate() {
    Path released = Build.ROOT.resolve("plugin/project/src/test/resources/released/1/lineage.json");
    run.project.file("target/hivecheck/lineage.json", ProjectFiles.readLeniently(released));
    LineageView page = LineageView.open(run.redraw(), "#ads.city_sales.revenue");

    assertThat(page.text("#notes")).startsWith("The scripts have changed");
    assertThat(page.names("")).contains("dwd.order_items.price", "ods.orders.payload");
    assertThat(page.browser().texts("a[href^='report']")).isEmpty();
  }

  @Test
  void unreadableSpecsLeaveTheGraphAndAnEmptyProjectAPage() {
    assertThat(LineageView.open(run.draw(), "").text("#caption")).isEqualTo("0 tables");

    copy("ods.a", "dw.b");
    run.project.spec("tables: [");
    LineageView page = LineageView.open(run.draw(), "");

    assertThat(page.text("#notes")).contains("cannot be read");
    assertThat(page.names("")).containsExactlyInAnyOrder("ods.a", "dw.b");
  }
}
