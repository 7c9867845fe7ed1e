package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.DifferingRow;
import dev.hivecheck.core.result.RowFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One module's files in {@code sql} and {@code rows}: for each failing check a script, and a
 * spreadsheet of the same name. A script's first lines say whose both are.
 */
public record RowFolder(Path root, String module) {
  static final String SCRIPTS = "sql";
  static final String SHEETS = "rows";

  private static final String HEADING = "-- Written by hivecheck, for ";
  private static final String MODULE_HEADING = "-- Module: ";
  private static final int LONGEST_NAME = 120;

  /** Writes a check's script, and a spreadsheet if there are rows. */
  public RowFiles add(String id, String sql, List<DifferingRow> rows, Path project) {
    String plain = id.replace(':', '.');
    // Two ids must not meet in one file, even where letter case is ignored.
    boolean safe = id.matches("[a-z0-9_.]+:[a-z0-9_]+") && id.length() <= LONGEST_NAME;
    String usual =
        safe
            ? plain
            : StringUtils.left(plain.replaceAll("[^\\w.]", "_"), LONGEST_NAME) + suffix(id);
    // Making it takes time, and every table of the build shares the lock.
    Optional<byte[]> sheet = rows.isEmpty() ? Optional.empty() : Optional.of(RowSheet.render(rows));
    synchronized (Reports.FOLDERS) {
      boolean taken =
          !isOwn(script(usual)) && (Files.exists(script(usual)) || Files.exists(sheet(usual)));
      String name = taken ? usual + suffix(module) : usual;
      ProjectFiles.write(
          script(name),
          (HEADING + name + "\n" + MODULE_HEADING + module + "\n" + sql).getBytes(UTF_8));
      sheet.ifPresent(bytes -> ProjectFiles.write(sheet(name), bytes));
      return new RowFiles(project, script(name), sheet.map(bytes -> sheet(name)));
    }
  }

  /**
   * Each spreadsheet comes before its script, so that none is left with no owner if removing them
   * is cut short.
   */
  Stream<Path> ownFiles() {
    return Reports.children(root.resolve(SCRIPTS))
        .filter(this::isOwn)
        .flatMap(script -> Stream.of(sheet(FilenameUtils.getBaseName(script.toString())), script))
        .filter(Files::exists);
  }

  private Path script(String name) {
    return root.resolve(SCRIPTS).resolve(name + ".sql");
  }

  private Path sheet(String name) {
    return root.resolve(SHEETS).resolve(name + ".xlsx");
  }

  private boolean isOwn(Path script) {
    String text =
        Files.isRegularFile(script) && ProjectFiles.ending(script).equals("sql")
            ? ProjectFiles.readLeniently(script)
            : "";
    return text.startsWith(HEADING)
        && text.lines()
            .limit(2)
            .allMatch(
                line -> !line.startsWith(MODULE_HEADING) || line.equals(MODULE_HEADING + module));
  }

  private static String suffix(String text) {
    return "-" + HexFormat.of().toHexDigits((int) Digest.of(text));
  }
}
