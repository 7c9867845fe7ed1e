package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What a user sees and does on the lineage page. */
record LineageView(Browser browser) {
  static LineageView open(Path page, String fragment) {
    return new LineageView(Browser.open(page, fragment));
  }

  WebElement name(String name) {
    return browser.find("#canvas [data-name='" + name + "']");
  }

  Actions mouse() {
    return new Actions(browser.driver(), Duration.ZERO);
  }

  /** The page answers a new address a moment later. */
  LineageView settled() {
    browser.driver().executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    return this;
  }

  LineageView click(WebElement element) {
    element.click();
    return settled();
  }

  LineageView press(CharSequence... keys) {
    browser.press(keys);
    return settled();
  }

  String address() {
    return browser.script("return location.hash");
  }

  /** The tables and columns in the diagram that also match a selector. */
  List<String> names(String selector) {
    return browser.script(
        "return [...document.querySelectorAll('#canvas a' + arguments[0])].map(each =>"
            + " each.dataset.name)",
        selector);
  }

  /** The tables and columns that some part of the panel links to. */
  List<String> links(String selector) {
    return browser.script(
        "return [...document.querySelectorAll(arguments[0] + ' a[href^=\"#\"]')].map(each =>"
            + " decodeURIComponent(each.hash.slice(1)))",
        selector);
  }

  String text(String selector) {
    return String.join(" ", browser.texts(selector)).replaceAll("\\s+", " ").strip();
  }

  /** Whether its middle is on the screen, with nothing over it. */
  boolean isInSight(WebElement element) {
    return browser.script(
        """
        const {x, y, width, height} = arguments[0].getClientRects()[0];
        return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
        """,
        element);
  }

  /**
   * The diagram's text is 11 pixels or more, no box covers another, and the page fits the window's
   * width.
   */
  LineageView requireReadable(String screenshot) {
    browser.screenshot("lineage-" + screenshot);
    List<Number> found =
        browser.script(
            """
            const all = [...document.querySelectorAll('.box')];
            const boxes = all.map(box => box.getBoundingClientRect());
            const [a, b] = ['left top', 'right bottom'].map(sides => boxes.map(box => sides.split(' ').map(side => box[side])));
            const covered = boxes.filter((_, i) => boxes.some((_, j) => i !== j && [0, 1].every(k => a[i][k] < b[j][k] && a[j][k] < b[i][k])));
            return [parseFloat(getComputedStyle(all[0]).fontSize) * boxes[0].width / all[0].offsetWidth, covered.length];
            """);
    assertThat(found.get(0).doubleValue()).as("the text's size").isGreaterThanOrEqualTo(11);
    assertThat(found.get(1).intValue()).as("covered boxes").isZero();
    assertThat(browser.scrollsSideways()).isFalse();
    return this;
  }
}
