package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.JsonFiles;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.spec.Iteration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One module's reports. Their folder may be shared with other tools and other modules, whose files
 * are never removed or overwritten.
 */
public record Reports(Path root, String module) {
  private static final String JSON = "report.json";
  private static final String HTML = "report.html";
  private static final String JUNIT = "TEST-hivecheck.xml";
  private static final List<String> FILES = List.of(JUNIT, HTML, JSON);
  private static final String ROWS_HEADING = "-- Written by hivecheck, for ";
  private static final String MODULE_HEADING = "-- Module: ";
  private static final int LONGEST_NAME = 120;

  /** Maven may build several modules at once. */
  private static final Object FOLDERS = new Object();

  /**
   * The root; or a folder in it that is named after the module, if anybody else has reports there.
   */
  public Path folder() {
    boolean taken =
        FILES.stream().map(root::resolve).anyMatch(file -> Files.exists(file) && !isOwn(file));
    boolean divided =
        children(root)
            .anyMatch(child -> moduleOf(child).map(this::folderOf).equals(Optional.of(child)));
    return taken || divided ? folderOf(module) : root;
  }

  public void remove() {
    synchronized (FOLDERS) {
      Stream<Path> reports =
          Stream.of(root, folderOf(module))
              .flatMap(folder -> FILES.stream().map(folder::resolve))
              .filter(this::isOwn);
      try {
        for (Path file :
            Stream.concat(reports, children(root.resolve("sql")).filter(this::isOwnRowsFile))
                .toList()) {
          Files.delete(file);
        }
      } catch (IOException e) {
        throw new HivecheckException(
            "Cannot remove the last run's reports from " + root + ": " + e);
      }
    }
  }

  public void write(RunResult run) {
    write(run, HtmlReport.render(run));
  }

  /** The same, with a page of the caller's own. */
  public void write(RunResult run, byte[] html) {
    synchronized (FOLDERS) {
      moduleOf(root).filter(other -> !other.equals(module)).ifPresent(this::moveAside);
      Path folder = folder();
      ProjectFiles.write(folder.resolve(JSON), JsonReport.render(run, module));
      ProjectFiles.write(folder.resolve(JUNIT), JunitReport.render(run));
      ProjectFiles.write(folder.resolve(HTML), html);
    }
  }

  /** Left in the root, one module's "passed" would be read as the verdict on all. */
  private void moveAside(String other) {
    try {
      Files.createDirectories(folderOf(other));
      for (Path file :
          FILES.stream().map(root::resolve).filter(new Reports(root, other)::isOwn).toList()) {
        Files.move(file, folderOf(other).resolve(file.getFileName()));
      }
    } catch (IOException e) {
      throw new HivecheckException(
          "Cannot share "
              + root
              + " with "
              + other
              + ": "
              + e
              + "; give each module its own hivecheck.reportsDirectory");
    }
  }

  /** Writes the SQL that selects a check's differing rows, and returns the file. */
  public Path writeRowsFile(String id, String sql) {
    String plain = id.replace(':', '.');
    // Two ids must not meet in one file, even where letter case is ignored.
    boolean safe = id.matches("[a-z0-9_.]+:[a-z0-9_]+") && id.length() <= LONGEST_NAME;
    String name =
        safe
            ? plain
            : StringUtils.left(plain.replaceAll("[^\\w.]", "_"), LONGEST_NAME) + suffix(id);
    synchronized (FOLDERS) {
      Path usual = root.resolve("sql").resolve(name + ".sql");
      Path file =
          Files.exists(usual) && !isOwnRowsFile(usual)
              ? usual.resolveSibling(name + suffix(module) + ".sql")
              : usual;
      ProjectFiles.write(
          file,
          (ROWS_HEADING + name + "\n" + MODULE_HEADING + module + "\n" + sql).getBytes(UTF_8));
      return file;
    }
  }

  /**
   * The checks that failed in the last run, for any value of {@code forEach}, if its report is
   * there.
   */
  public Set<String> failedIds() {
    return read(folder()).stream()
        .flatMap(found -> found.checks().stream())
        .filter(check -> check.status().equals("failed"))
        .map(
            check ->
                StringUtils.removeEnd(
                    check.id(),
                    new Iteration(requireNonNullElse(check.forEach(), Map.of())).suffix()))
        .collect(toSet());
  }

  private Path folderOf(String owner) {
    return root.resolve(owner.replaceAll("[^\\w.-]", "."));
  }

  /**
   * A folder's {@code report.json} says whose its reports are. One that names no module is
   * anybody's.
   */
  private boolean isOwn(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    Optional<JsonReport.Stored> report = read(file.resolveSibling(""));
    boolean hivechecks =
        switch (file.toFile().getName()) {
          case JSON -> report.isPresent();
          case HTML -> ProjectFiles.readLeniently(file).contains("<title>hivecheck: ");
          default -> true;
        };
    return hivechecks && report.map(JsonReport.Stored::module).orElse(module).equals(module);
  }

  private boolean isOwnRowsFile(Path file) {
    String text =
        Files.isRegularFile(file) && ProjectFiles.ending(file).equals("sql")
            ? ProjectFiles.readLeniently(file)
            : "";
    return text.startsWith(ROWS_HEADING)
        && text.lines()
            .limit(2)
            .allMatch(
                line -> !line.startsWith(MODULE_HEADING) || line.equals(MODULE_HEADING + module));
  }

  private static Optional<String> moduleOf(Path folder) {
    return read(folder).map(JsonReport.Stored::module);
  }

  private static Optional<JsonReport.Stored> read(Path folder) {
    return JsonFiles.read(folder.resolve(JSON), JsonReport.Stored.class);
  }

  private static Stream<Path> children(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).map(folder::resolve);
  }

  private static String suffix(String text) {
    return "-" + HexFormat.of().toHexDigits((int) Digest.of(text));
  }
}
