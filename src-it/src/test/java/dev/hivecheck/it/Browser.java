package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.ProjectFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/**
 * Headless Chromium, with real keys and a real mouse. All tests share one. Those that need it are
 * skipped where there is none.
 */
record Browser(ChromeDriver driver) {
  private static final int HEIGHT = 800;
  private static Browser shared;

  /** Opens a page as it is, in a light window of 1280 pixels. */
  static Browser open(Path page) {
    return open(page, "");
  }

  /** {@code fragment} starts with "#". */
  static synchronized Browser open(Path page, String fragment) {
    if (shared == null) {
      shared = new Browser(start());
      Runtime.getRuntime().addShutdownHook(new Thread(shared.driver::quit));
    }
    shared.driver.get("about:blank");
    shared.width(1280).prefer("light").driver.get(page.toUri() + fragment);
    return shared.requireNoError();
  }

  private static ChromeDriver start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--hide-scrollbars",
                "--user-data-dir=" + Build.folder("browser"));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver")).build(),
        options);
  }

  private static File program(String name) {
    Stream<Path> onPath =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name));
    Optional<Path> found =
        Stream.concat(
                Stream.ofNullable(System.getenv(name.toUpperCase(Locale.ROOT))).map(Path::of),
                onPath)
            .filter(Files::isExecutable)
            .findFirst();
    Assumptions.assumeTrue(found.isPresent(), name + " is not installed");
    return found.get().toFile();
  }

  Browser width(int pixels) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", pixels, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
    return this;
  }

  /** {@code scheme} is "light" or "dark". */
  Browser prefer(String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    return this;
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each match that is displayed. */
  List<String> texts(String selector) {
    return script(
        "return [...document.querySelectorAll(arguments[0])].filter(each =>"
            + " each.checkVisibility()).map(each => each.innerText ?? each.textContent)",
        selector);
  }

  /** Types into whatever has the focus. */
  Browser press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    return requireNoError();
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  @SuppressWarnings("unchecked") // The caller knows what its script returns.
  <T> T script(String body, Object... arguments) {
    return (T) driver.executeScript(body, arguments);
  }

  boolean scrollsSideways() {
    return script("return document.documentElement.scrollWidth > innerWidth");
  }

  /** Leaves a picture in {@code target/screenshots}. */
  Browser screenshot(String name) {
    ProjectFiles.write(
        Build.ROOT.resolve("src-it/target/screenshots/" + name + ".png"),
        driver.getScreenshotAs(OutputType.BYTES));
    return requireNoError();
  }

  /** A script's exception, or anything that the page's policy has refused, is in the console. */
  private Browser requireNoError() {
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).as("the console").isEmpty();
    return this;
  }
}
