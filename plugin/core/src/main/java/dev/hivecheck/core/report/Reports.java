package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.JsonFiles;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One module's reports. Their folder may be shared with other tools and other modules, whose files
 * are never removed or overwritten.
 */
public record Reports(Path root, String module) {
  private static final String JSON = "report.json";
  private static final String HTML = "report.html";
  private static final String JUNIT = "TEST-hivecheck.xml";
  private static final List<String> FILES = List.of(JUNIT, HTML, JSON);

  private static final String LINEAGE_PAGE = "lineage.html";

  /** The lineage goal writes these too. They stay beside the reports. */
  private static final List<String> LINEAGE = List.of(LINEAGE_PAGE, "lineage.json");

  /** Maven may build several modules at once. */
  static final Object FOLDERS = new Object();

  /**
   * A check as the last run's report has it.
   *
   * @param name its id, without the values of {@code forEach}
   * @param columns those that its spec named then; null in the report of an earlier release
   * @param differences rows by kind
   * @param differingColumns likewise null in such a report
   */
  public record LastCheck(
      String id,
      String name,
      Status status,
      @Nullable List<String> columns,
      List<String> writtenBy,
      Map<String, Long> differences,
      @Nullable List<String> differingColumns) {}

  /**
   * The root; or a folder in it that is named after the module, if anybody else has reports there.
   */
  public Path folder() {
    boolean taken =
        FILES.stream().map(root::resolve).anyMatch(file -> Files.exists(file) && !isOwn(file))
            || LINEAGE.stream()
                .map(root::resolve)
                .anyMatch(file -> Files.exists(file) && !isLineage(file));
    boolean divided =
        children(root)
            .anyMatch(child -> moduleOf(child).map(this::folderOf).equals(Optional.of(child)));
    return taken || divided ? folderOf(module) : root;
  }

  public void remove() {
    removeVerdicts();
    removeRowsBut(List.of());
  }

  /** Leaves the files of rows, for a run that takes over some checks' results. */
  public void removeVerdicts() {
    delete(
        Stream.of(root, folderOf(module))
            .flatMap(folder -> FILES.stream().map(folder::resolve))
            .filter(this::isOwn)
            .flatMap(Reports::withLineagePage));
  }

  private void removeRowsBut(List<CheckResult> checks) {
    Set<Path> kept =
        checks.stream()
            .flatMap(check -> check.rowFiles().stream())
            .flatMap(files -> Stream.concat(Stream.of(files.script()), files.sheet().stream()))
            .collect(toSet());
    delete(rowFolder().ownFiles().filter(file -> !kept.contains(file)));
  }

  private void delete(Stream<Path> files) {
    synchronized (FOLDERS) {
      try {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      } catch (IOException e) {
        throw new HivecheckException(
            "Cannot remove the last run's reports from " + root + ": " + e);
      }
    }
  }

  public RowFolder rowFolder() {
    return new RowFolder(root, module);
  }

  /**
   * Files of rows that the run does not name are removed, unless it has ended before it knew its
   * checks.
   */
  public void write(RunResult run) {
    if (run.message().isEmpty()) {
      removeRowsBut(run.checks());
    }
    write(run, folder -> HtmlReport.render(run, folder));
  }

  /** The same, with a page of the caller's own. */
  public void write(RunResult run, byte[] html) {
    write(run, folder -> html);
  }

  private void write(RunResult run, Function<Path, byte[]> pageFor) {
    synchronized (FOLDERS) {
      moduleOf(root).filter(other -> !other.equals(module)).ifPresent(this::moveAside);
      Path folder = folder();
      ProjectFiles.write(folder.resolve(JSON), JsonReport.render(run, module));
      ProjectFiles.write(folder.resolve(JUNIT), JunitReport.render(run));

      ProjectFiles.write(folder.resolve(HTML), pageFor.apply(folder));
    }
  }

  /** Left in the root, one module's "passed" would be read as the verdict on all. */
  private void moveAside(String other) {
    try {
      Files.createDirectories(folderOf(other));
      Stream<Path> reports =
          FILES.stream().map(root::resolve).filter(new Reports(root, other)::isOwn);
      for (Path file :
          Stream.concat(reports, LINEAGE.stream().map(root::resolve).filter(Reports::isLineage))
              .toList()) {
        Path moved =
            Files.move(
                file,
                folderOf(other).resolve(file.getFileName()),
                StandardCopyOption.REPLACE_EXISTING);
        if (moved.endsWith(HTML)) {
          Files.writeString(moved, HtmlReport.movedDown(Files.readString(moved)));
        }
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

  /** The page beside a report shows its results and links to it, so the two go together. */
  private static Stream<Path> withLineagePage(Path report) {
    Path page = report.resolveSibling(LINEAGE_PAGE);
    return report.endsWith(HTML) && isLineage(page) ? Stream.of(page, report) : Stream.of(report);
  }

  /** Returns the page's file. */
  public Path writeLineagePage(byte[] html) {
    synchronized (FOLDERS) {
      Path page = folder().resolve(LINEAGE_PAGE);
      if (Files.exists(page) && !isLineage(page)) {
        throw new HivecheckException(
            page + " is not hivecheck's; move it, or set hivecheck.reportsDirectory");
      }
      ProjectFiles.write(page, html);
      return page;
    }
  }

  private static boolean isLineage(Path file) {
    return startOf(file)
        .contains(file.endsWith(LINEAGE_PAGE) ? "<title>hivecheck lineage" : "\"fingerprint\"");
  }

  /** A file says at its start whose it is, and may be many megabytes long. */
  private static String startOf(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return new String(bytes.readNBytes(1000), UTF_8);
    } catch (IOException absent) {
      return "";
    }
  }

  public boolean hasReport() {
    return isOwn(folder().resolve(HTML));
  }

  /** The checks of the last run, if its report is there. */
  public List<LastCheck> lastChecks() {
    return read(folder()).stream()
        .flatMap(found -> found.checks().stream())
        .map(JsonReport.StoredCheck::read)
        .toList();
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
          case HTML -> startOf(file).contains("<title>hivecheck: ");
          default -> true;
        };
    return hivechecks && report.map(JsonReport.Stored::module).orElse(module).equals(module);
  }

  private static Optional<String> moduleOf(Path folder) {
    return read(folder).map(JsonReport.Stored::module);
  }

  private static Optional<JsonReport.Stored> read(Path folder) {
    return JsonFiles.read(folder.resolve(JSON), JsonReport.Stored.class);
  }

  static Stream<Path> children(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).map(folder::resolve);
  }
}
