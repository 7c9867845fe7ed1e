package dev.hivecheck.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Assumptions;

/** Headless Chromium. Tests that need it are skipped where there is none. */
final class Browser {
  private Browser() {}

  /**
   * Opens a page, runs a script in it, and returns what that returns. A screenshot is left in
   * {@code target/screenshots}.
   */
  static String run(Path page, String script, String screenshot) throws IOException {
    Path folder = Build.folder("browser");
    Path copy = folder.resolve("page.html");
    String probe =
        "<script>document.title = 'RESULT' + (() => {" + script + "})() + 'END'</script></body>";
    // The page's policy would refuse a script that is not its own.
    Files.writeString(
        copy,
        Files.readString(page)
            .replaceFirst("<meta http-equiv[^>]*>", "")
            .replace("</body>", probe));
    Path picture =
        Files.createDirectories(Build.ROOT.resolve("src-it/target/screenshots"))
            .resolve(screenshot + ".png");
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.addAll(
        List.of(
            "--user-data-dir=" + folder.resolve("profile"),
            "--window-size=1280,800",
            "--hide-scrollbars",
            "--screenshot=" + picture,
            "--dump-dom",
            copy.toUri().toString()));
    String dom =
        new String(
            new ProcessBuilder(command)
                .redirectError(folder.resolve("log").toFile())
                .start()
                .getInputStream()
                .readAllBytes(),
            UTF_8);
    Matcher result = Pattern.compile("<title>RESULT(.*?)END</title>", Pattern.DOTALL).matcher(dom);
    assertThat(result.find()).as("the script ran; see %s", folder).isTrue();
    return StringEscapeUtils.unescapeHtml4(result.group(1));
  }

  private static String chromium() {
    Stream<Path> onPath =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, "chromium"));
    Optional<Path> found =
        Stream.concat(Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of), onPath)
            .filter(Files::isExecutable)
            .findFirst();
    Assumptions.assumeTrue(found.isPresent(), "Chromium is not installed");
    return found.get().toString();
  }
}
