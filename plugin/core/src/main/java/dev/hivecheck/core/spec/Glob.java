package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Inputs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the files that a glob names. */
final class Glob {
  private static final String WILDCARDS = "*?[{";

  /** Hidden files, and what a build has written, such as the SQL files of the last report. */
  private static final Pattern PASSED_OVER = Pattern.compile("(^|/)(\\.|target/)");

  private Glob() {}

  static boolean isOne(String name) {
    return StringUtils.containsAny(name, WILDCARDS);
  }

  /** Sorted by name. Throws {@link IllegalArgumentException} if it cannot tell them all. */
  static List<Path> expand(Path folder, String glob) {
    Inputs.note(List.of(folder, glob), () -> walk(folder, glob));
    return walk(folder, glob);
  }

  private static List<Path> walk(Path folder, String glob) {
    int start = glob.lastIndexOf('/', StringUtils.indexOfAny(glob, WILDCARDS)) + 1;
    Path base = folder.resolve(glob.substring(0, start)).normalize();
    String pattern = glob.substring(start);
    int depth =
        pattern.contains("**") ? Integer.MAX_VALUE : 1 + StringUtils.countMatches(pattern, '/');
    if (!Files.isDirectory(base)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(base, depth, FileVisitOption.FOLLOW_LINKS)) {
      // As in git and Ant, "**/" also stands for no folder at all.
      PathMatcher matcher =
          base.getFileSystem().getPathMatcher("glob:" + pattern.replace("**/", "{**/,}"));
      return all.filter(file -> matcher.matches(base.relativize(file)) && !Files.isDirectory(file))
          .filter(file -> !PASSED_OVER.matcher(Location.nameOf(file, base)).find())
          .sorted()
          .toList();
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(Words.quoted(glob) + " is no glob: " + e.getDescription());
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException("cannot list " + base + ": " + e.getMessage());
    }
  }
}
