package dev.hivecheck.core.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BOMInputStream;

/** Finds and opens the user's files. */
public final class ProjectFiles {
  private ProjectFiles() {}

  /** The files below a folder with one of these endings, in any letter case, sorted. */
  public static List<Path> find(Path folder, String... endings) {
    Inputs.note(List.of(folder, List.of(endings)), () -> walk(folder, endings));
    return walk(folder, endings);
  }

  private static List<Path> walk(Path folder, String... endings) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      // While a file has unsaved changes, Emacs keeps a link to nothing beside it.
      return all.filter(file -> !file.toFile().getName().startsWith(".#"))
          .map(ProjectFiles::requireThere)
          .filter(file -> List.of(endings).contains(ending(file)) && !Files.isDirectory(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new HivecheckException("Cannot list " + folder + ": " + e.getMessage());
    }
  }

  /** A link to nothing may have been meant for a whole folder of files. */
  private static Path requireThere(Path file) {
    if (Files.isSymbolicLink(file) && !Files.exists(file)) {
      throw new HivecheckException(
          file + " is a link to something that is not there; mend it, or delete it");
    }
    return file;
  }

  /** Whether a file is there, and is no folder. */
  public static boolean isFile(Path file) {
    Inputs.note(file);
    return Files.isRegularFile(file);
  }

  /** What follows the last dot of a file's name, in lower case. */
  public static String ending(Path file) {
    return FilenameUtils.getExtension(file.toFile().getName()).toLowerCase(Locale.ROOT);
  }

  /** A file's text, with U+FFFD for what is not UTF-8. */
  public static String readLeniently(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new HivecheckException("Cannot read " + file + ": " + e);
    }
  }

  /** Writes a file, and the folders that lead to it. */
  public static void write(Path file, byte[] content) {
    try {
      FileUtils.writeByteArrayToFile(file.toFile(), content);
    } catch (IOException e) {
      throw new HivecheckException("Cannot write " + file + ": " + e.getMessage());
    }
  }

  /**
   * The text of a UTF-8 file, without its byte order mark. {@code name} is what messages call it.
   */
  public static String read(Path file, String name) {
    return read(file, name, IOUtils::toString);
  }

  /** The same, for a file that need not fit in memory. */
  public static <T> T read(Path file, String name, IOFunction<BufferedReader, T> reading) {
    Inputs.note(file);
    try (InputStream bytes = BOMInputStream.builder().setPath(file).get()) {
      return reading.apply(new BufferedReader(new InputStreamReader(bytes, UTF_8.newDecoder())));
    } catch (CharacterCodingException e) {
      throw new HivecheckException(name + ": the file is not UTF-8; save it as UTF-8");
    } catch (IOException e) {
      throw new HivecheckException(name + ": cannot read the file: " + e);
    }
  }

  /** Writes the lines that {@code lines} hands over, and returns how many there were. */
  public static int writeLines(Path file, Consumer<Consumer<String>> lines) {
    AtomicInteger count = new AtomicInteger();
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(FileUtils.openOutputStream(file.toFile()), UTF_8))) {
      IOConsumer<String> write = line -> out.append(line).append('\n');
      lines.accept(write.asConsumer().andThen(line -> count.incrementAndGet()));
    } catch (IOException | UncheckedIOException e) {
      throw new HivecheckException("Cannot write " + file + ": " + e.getMessage());
    }
    return count.get();
  }
}
