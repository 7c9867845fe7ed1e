package dev.hivecheck.core.result;

import dev.hivecheck.core.common.Location;
import java.nio.file.Path;

/**
 * Where the rows behind a failure can be seen.
 *
 * @param script a file for Beeline, which selects them
 * @param sql its text
 * @param sheet a spreadsheet of them, which is written if any are listed
 */
public record RowFiles(Path project, Path script, String sql, Path sheet) {
  public String scriptName() {
    return Location.nameOf(script, project);
  }

  public String sheetName() {
    return Location.nameOf(sheet, project);
  }
}
