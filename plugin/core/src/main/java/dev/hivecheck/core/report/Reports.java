package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.result.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The folder of reports. Only files of hivecheck's own are ever removed from it. */
public record Reports(Path folder) {
  private static final Map<String, Function<RunResult, byte[]>> FILES =
      Map.of(
          "report.json",
          JsonReport::render,
          "report.html",
          HtmlReport::render,
          "TEST-hivecheck.xml",
          JunitReport::render);

  private static final String ROWS_HEADING = "-- Written by hivecheck, for ";
  private static final int LONGEST_NAME = 120;

  public void remove() {
    Stream<Path> rowsFiles =
        ProjectFiles.find(folder.resolve("sql"), "sql").stream()
            .filter(file -> ProjectFiles.readLeniently(file).startsWith(ROWS_HEADING));
    try {
      for (Path file :
          Stream.concat(FILES.keySet().stream().map(folder::resolve), rowsFiles).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new HivecheckException(
          "Cannot remove the last run's reports from " + folder + ": " + e);
    }
  }

  public void write(RunResult run) {
    FILES.forEach((name, render) -> ProjectFiles.write(folder.resolve(name), render.apply(run)));
  }

  /** Writes the SQL that selects a check's differing rows, and returns the file. */
  public Path writeRowsFile(String id, String sql) {
    String plain = id.replace(':', '.');
    // Two ids must not meet in one file, even where letter case is ignored.
    boolean safe = id.matches("[a-z0-9_.]+:[a-z0-9_]+") && id.length() <= LONGEST_NAME;
    String name =
        safe
            ? plain
            : StringUtils.left(plain.replaceAll("[^\\w.]", "_"), LONGEST_NAME)
                + "-"
                + HexFormat.of().toHexDigits((int) Digest.of(id));
    Path file = folder.resolve("sql").resolve(name + ".sql");
    ProjectFiles.write(file, (ROWS_HEADING + name + "\n" + sql).getBytes(UTF_8));
    return file;
  }

  /** The checks that failed in the last run, if its report is there. */
  public Set<String> failedIds() {
    Path file = folder.resolve("report.json");
    Json report =
        Files.exists(file) ? JsonReader.readOrNull(ProjectFiles.readLeniently(file)) : null;
    return Stream.ofNullable(report)
        .flatMap(found -> found.member("checks").items().stream())
        .filter(check -> check.member("status").text().equals("failed"))
        .map(check -> check.member("id").text())
        .collect(toSet());
  }
}
