package dev.hivecheck.core.result;

import dev.hivecheck.core.common.Location;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the rows behind a failure can be seen.
 *
 * @param script a file for Beeline, which selects them
 * @param sheet a spreadsheet of them, if any are listed
 */
public record RowFiles(Path project, Path script, Optional<Path> sheet) {
  public String scriptName() {
    return Location.nameOf(script, project);
  }

  public Optional<String> sheetName() {
    return sheet.map(file -> Location.nameOf(file, project));
  }
}
