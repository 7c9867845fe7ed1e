package dev.hivecheck.core.common;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A place in one of the user's files.
 *
 * @param file the name to show: relative to the project, where the file is in it
 * @param line from 1
 * @param column from 1, or 0 where only the line is known
 */
public record Location(String file, int line, int column) {
  public static String nameOf(Path file, Path project) {
    Path absolute = file.toAbsolutePath().normalize();
    Path root = project.toAbsolutePath().normalize();
    return absolute.startsWith(root)
        ? root.relativize(absolute).toString().replace(File.separatorChar, '/')
        : absolute.toString();
  }

  /** A message without the line of this file that it starts with. */
  public String strippedFrom(String message) {
    return message.replaceFirst("^" + Pattern.quote(file) + ":\\d+: ", "");
  }

  /** As in {@code events.yaml:13}. */
  public String brief() {
    return file.substring(file.lastIndexOf('/') + 1) + ":" + line;
  }

  @Override
  public String toString() {
    return file + ":" + line + (column > 0 ? ":" + column : "");
  }
}
