package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.core.common.Location;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Where a table is written.
 *
 * @param statements the line at which each statement starts
 * @param byColumn the lines that compute a column, where they are known
 */
public record SourceLines(List<Location> statements, Map<String, List<Location>> byColumn) {
  /** Those of some columns; failing that, the statements'. */
  public List<Location> of(List<String> columns) {
    List<Location> own =
        columns.stream()
            .flatMap(column -> byColumn.getOrDefault(column, List.of()).stream())
            .distinct()
            .sorted(Comparator.comparing(Location::file).thenComparingInt(Location::line))
            .toList();
    return own.isEmpty() ? statements : own;
  }
}
