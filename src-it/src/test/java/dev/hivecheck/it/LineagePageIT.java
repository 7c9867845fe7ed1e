package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.engine.sandbox.Vertex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** The jobs of a user with a red build, on the lineage page of 300 tables. */
class LineagePageIT {
  private static StoredRun run;
  private static Path file;

  @BeforeAll
  static void draw() {
    run = LargeWarehouse.make();
    file = run.draw();
  }

  private static LineageView open(String fragment) {
    return LineageView.open(file, fragment);
  }

  /** A column is drawn in its table's box. */
  private static List<String> withTables(Set<String> path) {
    return path.stream()
        .flatMap(name -> Stream.of(name, new Vertex(!run.tables.containsKey(name), name).table()))
        .distinct()
        .toList();
  }

  @Test
  void itOpensOnEveryTableWithWhatFailedInSight() {
    LineageView page = open("").requireReadable("300");

    assertThat(page.names(":first-child"))
        .hasSize(300)
        .containsExactlyInAnyOrderElementsOf(run.tables.keySet());
    List<String> failed =
        List.of(
            "dwd.order_app",
            "dwd.order_app.amount",
            "dwd.refund_us",
            "dwd.payment_web",
            "dwd.payment_web.shop_id",
            "dwd.payment_web.paid_at");
    assertThat(page.names(".failed"))
        .containsExactlyInAnyOrderElementsOf(failed)
        .allMatch(name -> page.isInSight(page.name(name)));
    assertThat(List.of("ods.order_app", "dws.order_app_1d"))
        .allMatch(neighbour -> page.isInSight(page.name(neighbour)));
    assertThat(page.links("#failed")).isEqualTo(failed);
    assertThat(page.text("#failed")).contains("missing-row: 12 rows");
    assertThat(page.text("#tally"))
        .isEqualTo("✗ 3 failed ? 1 in error ! 1 warned ○ 1 not run ✓ 44 passed");
    assertThat(page.links("#warned")).containsExactly("dwd.review_app", "dwd.review_app.amount");
    assertThat(page.links("#error")).containsExactly("dwd.cart_store");
    assertThat(page.text("#unreadable"))
        .contains("Invalid function to_cny jobs/patch.sh:1", "jobs/export.py:1");
    assertThat(page.text("#notes")).isEmpty();
  }

  @Test
  void onlyACheckThatPassedMakesAColumnGreen() {
    List<String> marks =
        Stream.of(
                "order_app",
                "refund_us",
                "review_app",
                "cart_store",
                "parcel_us",
                "stock_us",
                "order_web")
            .map(table -> open("#dwd." + table).text("#verdict .mark, #columns .mark"))
            .toList();

    // The table, then id, shop_id, amount, status and paid_at.
    assertThat(marks)
        .containsExactly(
            "✗ ~ ~ ✗ ~ ~",
            "✗ ~ ~ ~ ~ ~",
            "! ~ ~ ! ~ ~",
            "? ? ? ? ? ?",
            "○ ○ ○ ○ ○ ○",
            "{} {} {} {} {} {}",
            "✓ ✓ ✓ ✓ ✓ ✓");
  }

  @Test
  void uncheckedColumnsFromJsonAreListedByTableWithTheShareCovered() {
    List<String> fromJson = new ArrayList<>();
    run.tables.forEach(
        (table, columns) ->
            columns.stream()
                .filter(column -> column.fromJson())
                .forEach(column -> fromJson.add(table + "." + column.name())));
    LineageView page = open("");

    // The specs check five columns in each of 50 tables.
    assertThat(page.links("#gaps .columns"))
        .hasSize(fromJson.size() - 250)
        .isSubsetOf(fromJson)
        .contains("dwd.order_eu.extra_0", "dwd.stock_us.id")
        .doesNotContain("dwd.order_eu.id", "dwd.order_eu.amount");
    assertThat(page.text("#gaps"))
        .contains(
            "250 of 680 from JSON checked (36%) dwd.visit_app 5 of 305 from JSON checked (1%)",
            "dwd.order_eu 5 of 8 from JSON checked (62%)");
  }

  @Test
  void aClickLaysOutAColumnsWholePathAndBackUndoesIt() {
    LineageView page = open("");
    Set<String> path = run.pathOf("dwd.order_app.amount");

    page.click(page.name("dwd.order_app.amount")).requireReadable("column");

    assertThat(page.address()).isEqualTo("#dwd.order_app.amount");
    assertThat(page.names(""))
        .containsExactlyInAnyOrderElementsOf(withTables(path))
        .allMatch(name -> page.isInSight(page.name(name)));
    assertThat(page.links("#panel :is(.target, .step)")).hasSameElementsAs(path);
    assertThat(page.text("#downstream"))
        .contains(
            "sum(o.amount - coalesce(r.amount, 0))",
            "jobs/dws/order_app.hql:2",
            "a.total / b.total",
            "jobs/ads/order_app.hql:1");
    assertThat(page.text("#unreadable")).contains("jobs/patch.sh:1");

    page.click(page.name("ads.order_app.share"));
    assertThat(page.names(""))
        .containsExactlyInAnyOrderElementsOf(withTables(run.pathOf("ads.order_app.share")));

    page.browser().driver().navigate().back();
    assertThat(page.settled().names("[aria-current]")).containsExactly("dwd.order_app.amount");
    page.browser().driver().navigate().back();
    assertThat(page.settled().names(":first-child")).hasSize(300);
  }

  @Test
  void aFailedColumnNamesTheReportsWriterAndTellsOthersApart() {
    LineageView page = open("#dwd.order_app.amount");

    assertThat(page.text(".written-by")).isEqualTo("written by hotfix/order_app.hql:3");
    assertThat(page.browser().texts("#upstream code"))
        .containsExactly(
            "hotfix/order_app.hql:3", "jobs/dwd/order_app.hql:3", "backfill/order_app.hql:9");
    assertThat(page.text(".step.other code"))
        .isEqualTo("jobs/dwd/order_app.hql:3 backfill/order_app.hql:9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dwd.payment_web.shop_id", "dim.shop.id"})
  void aJoinKeyShowsTheTablesWhoseRowsItChoosesAndWhatThoseFeed(String key) {
    LineageView page = open("#" + key).requireReadable(key);

    assertThat(page.names("")).containsExactlyInAnyOrderElementsOf(withTables(run.pathOf(key)));
    assertThat(page.links("#chooses .target"))
        .isNotEmpty()
        .allMatch(table -> table.startsWith("dws."));
    assertThat(page.links("#further .target"))
        .isNotEmpty()
        .allMatch(table -> table.startsWith("ads."));
    assertThat(page.text("#chooses")).contains(key);
    assertThat(page.isInSight(page.name(key))).isTrue();
  }

  @Test
  void aWideTablesPathIsReadableAndBackReturnsToThePlaceInTheList() {
    LineageView page = open("");
    WebElement last = page.browser().find("#gaps").findElement(By.linkText("extra_299"));

    page.click(last).click(page.name("ods.visit_app.payload")).requireReadable("wide");
    assertThat(page.names(""))
        .contains("dwd.visit_app.amount", "ads.visit_app.share")
        .allMatch(name -> page.isInSight(page.name(name)));
    assertThat(page.text(".box p")).isEqualTo("and 291 more");
    assertThat(page.links("#panel :is(.target, .step)"))
        .hasSameElementsAs(run.pathOf("ods.visit_app.payload"));

    assertThat(page.click(page.browser().find("#home")).isInSight(last)).isTrue();
  }

  @Test
  void pointingAtATableOutlinesItsNeighbours() {
    LineageView page = open("");

    page.mouse().moveToElement(page.name("dwd.refund_us")).perform();

    assertThat(page.names(":is(.near > :first-child)"))
        .contains("ods.refund_us", "dws.refund_us_1d")
        .isSubsetOf(run.pathOf("dwd.refund_us"));
  }

  @Test
  void aTableTellsOfItself() {
    LineageView page = open("#dwd.order_app").requireReadable("table");

    assertThat(page.names(":first-child"))
        .containsExactlyInAnyOrderElementsOf(run.pathOf("dwd.order_app"));
    assertThat(page.text("#panel > p"))
        .contains("failed · 5 of 5 columns checked", "5 of 5 from JSON checked (100%)");
    assertThat(page.text("#columns")).contains("shop_id bigint", "amount string");
    assertThat(page.text("#checks"))
        .contains("dwd.order_app:fields failed · different-value: 12 rows");
    assertThat(page.browser().find("#checks a").getDomAttribute("href"))
        .isEqualTo("report.html#dwd.order_app%3Afields");
    assertThat(page.text("#writers")).contains("from ods.order_app hotfix/order_app.hql:3");
    assertThat(page.links("#readers .target")).contains("dws.order_app_1d", "dws.cart_web_1d");
    assertThat(page.links("#downstream .target")).contains("ads.order_app", "ads.cart_web");
    assertThat(page.text("#unreadable")).contains("Invalid function to_cny jobs/patch.sh:1");

    page.click(page.name("dws.order_app_1d")).click(page.browser().find("#filters summary"));
    assertThat(page.text("#filters")).contains("dwd.order_app.shop_id = dim.");
  }

  @Test
  void searchCountsItsMatchesObeysTheKeysAndMovesNothing() {
    LineageView page = open("#dwd.order_app");
    Rectangle details = page.browser().find("#verdict").getRect();

    page.press("/", "EXTRA_").browser().screenshot("lineage-search");
    assertThat(page.text("#match-count")).startsWith("330 matches; the first 100");
    assertThat(page.browser().find("#verdict").getRect()).isEqualTo(details);
    assertThat(page.isInSight(page.browser().find("#verdict"))).isTrue();

    assertThat(page.press("x", Keys.ENTER).text("#found")).isEqualTo("No table or column matches.");
    assertThat(page.press(Keys.ESCAPE).text("#found")).isEmpty();
    assertThat(page.address()).isEqualTo("#dwd.order_app");

    page.press("stock_eu extra", Keys.DOWN, Keys.DOWN, Keys.UP, Keys.ENTER);
    assertThat(page.names("[aria-current]")).containsExactly("dwd.stock_eu.extra_1");
    assertThat(page.press("/", "dim.shop", Keys.ENTER).address()).isEqualTo("#dim.shop");
    assertThat(page.press("/", "dim.day").click(page.browser().find("#match-1")).address())
        .isEqualTo("#dim.day.id");
  }

  @Test
  void draggingMovesTheDiagramAndSelectsNothing() {
    LineageView page = open("");
    WebElement table = page.name("dwd.refund_us");
    Point before = table.getLocation();

    page.mouse().clickAndHold(table).moveByOffset(0, -30).moveByOffset(0, -30).release().perform();

    assertThat(page.settled().address()).isEmpty();
    assertThat(table.getLocation()).isEqualTo(before.moveBy(0, -60));
    assertThat(page.click(table).address()).isEqualTo("#dwd.refund_us");
  }

  @Test
  void zoomHasLimitsAndAReset() {
    LineageView page = open("");
    WebElement table = page.name("dwd.order_app");
    Rectangle before = table.getRect();

    page.click(page.browser().find("#zoom-in")).press(" ".repeat(8));
    assertThat(page.text("#zoom")).isEqualTo("200%");
    page.click(page.browser().find("#zoom-out")).press(" ".repeat(14));
    assertThat(page.text("#zoom")).isEqualTo("25%");
    page.mouse()
        .keyDown(Keys.CONTROL)
        .scrollFromOrigin(ScrollOrigin.fromElement(table), 0, -100)
        .keyUp(Keys.CONTROL)
        .perform();
    assertThat(page.settled().text("#zoom")).isEqualTo("31%");
    assertThat(table.getRect()).isNotEqualTo(before);

    page.click(page.browser().find("#reset"));
    assertThat(table.getRect()).isEqualTo(before);
  }

  @Test
  void theKeyboardAloneLeadsFromAFailureAlongItsPathAndIntoThePanel() {
    LineageView page = open("");

    // Past the search, the report's link and three buttons.
    page.press(Keys.TAB.toString().repeat(6), Keys.DOWN);
    assertThat(page.browser().focused()).isEqualTo(page.name("dwd.order_app.amount"));
    assertThat(page.browser().focused().getCssValue("outline-style")).isEqualTo("solid");
    page.press(Keys.ENTER).press(Keys.LEFT, Keys.ENTER).browser().screenshot("lineage-keyboard");
    assertThat(page.address()).isEqualTo("#ods.order_app.payload");

    page.press(Keys.TAB, Keys.ENTER);
    assertThat(page.address()).isEqualTo("#ods.order_app");
    assertThat(page.browser().focused().getTagName()).isEqualTo("h2");
  }

  @Test
  void itFitsANarrowWindowAndFollowsTheDarkPreference() {
    LineageView page = open("");
    String light = page.browser().find("body").getCssValue("background-color");

    page.browser().prefer("dark").screenshot("lineage-300-dark").width(640);
    page.settled().requireReadable("300-640");
    assertThat(page.browser().find("body").getCssValue("background-color")).isNotEqualTo(light);
    assertThat(page.isInSight(page.name("dwd.order_app.amount"))).isTrue();

    page.click(page.browser().find("#failed").findElement(By.linkText("amount")))
        .requireReadable("column-640");
    assertThat(page.isInSight(page.name("dwd.order_app.amount"))).isTrue();
    assertThat(page.press("/", "order").isInSight(page.browser().find("h2"))).isTrue();
    page.requireReadable("search-640");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dwd.order_app.gone", "__proto__", "%E0%A4"})
  void anUnknownNameIsSaidToBe(String name) {
    LineageView page = open("#" + name);

    assertThat(page.text("[role=alert]"))
        .isEqualTo("No table or column here is named " + name + ".");
    assertThat(page.click(page.browser().find("#home")).text("#tally")).contains("3 failed");
  }
}
