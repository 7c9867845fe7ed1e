package dev.hivecheck.project.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.sql.TableName;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files of sample rows, which are in {@code data} beside the specs. */
public record Fixtures(Path specs) {
  private static final String FOLDER = "data";
  private static final int SAMPLE_LINES = 10_000;

  /** The one that is named for a table, with or without its database, and has rows. */
  Optional<String> find(TableName table) {
    return ProjectFiles.find(specs.resolve(FOLDER), "jsonl", "ndjson", "json", "csv", "txt", "log")
        .stream()
        .filter(
            file ->
                file.toFile().length() > 0
                    && Stream.of(table.toString(), table.table())
                        .anyMatch(FilenameUtils.getBaseName(file.toString())::equalsIgnoreCase))
        .map(file -> Location.nameOf(file, specs))
        .findFirst();
  }

  /** That one, or else the one to be filled. */
  String pathFor(TableName table, boolean withDatabase) {
    String name = withDatabase ? table.toString().replaceFirst("^default\\.", "") : table.table();
    return find(table).orElse(FOLDER + "/" + name.replaceAll("[^\\w.]", "_") + ".jsonl");
  }

  /** Its first lines, which are enough to draft a spec from. */
  List<String> lines(TableName table) {
    return find(table).map(specs::resolve).map(Fixtures::firstLines).orElse(List.of());
  }

  private static List<String> firstLines(Path file) {
    try (BufferedReader text =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      return text.lines()
          .map(line -> line.replace("\uFEFF", ""))
          .filter(line -> !line.isBlank())
          .limit(SAMPLE_LINES)
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new HivecheckException("Cannot read " + file + ": " + e);
    }
  }

  /** The keys of its lines, as names of columns. */
  Set<String> keys(TableName table) {
    return lines(table).stream()
        .flatMap(line -> Stream.ofNullable(JsonReader.readOrNull(line)))
        .flatMap(row -> row.members().keySet().stream())
        .map(key -> key.toLowerCase(Locale.ROOT))
        .filter(key -> key.matches("\\w+"))
        .collect(toCollection(LinkedHashSet::new));
  }
}
