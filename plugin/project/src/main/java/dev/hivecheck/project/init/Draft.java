package dev.hivecheck.project.init;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.common.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A spec in the making, as lines of YAML. It is written by hand because its comments are half its
 * use.
 */
public final class Draft {
  private final Map<String, String> variables = new TreeMap<>();
  private final List<String> setup = new ArrayList<>();
  private final List<String> tables = new ArrayList<>();

  /** Plain where YAML and a reader would take it as it is, else in quotes. */
  static String scalar(String text) {
    return text.matches("\\w[\\w./-]*|\\.\\./[\\w./-]+") ? text : JsonWriter.write(text);
  }

  static String list(Collection<String> items) {
    return items.stream().map(Draft::scalar).collect(joining(", ", "[", "]"));
  }

  /** A variable, with its value for the embedded Hive or with none. */
  void variable(String name, Optional<String> value) {
    variables.putIfAbsent(
        name,
        value
            .map(text -> " " + scalar(text))
            .orElse(" # give it a value here, or pass -Dhivecheck.var." + name + "=..."));
  }

  /** A {@code partition} line that takes a column's value from the variable of its name. */
  static String partition(String column) {
    return "partition: {" + scalar(column) + ": " + scalar("${" + column + "}") + "}";
  }

  void setup(String line) {
    setup.add("  " + line);
  }

  void table(String comment, List<String> lines) {
    tables.add(
        (tables.isEmpty() ? "" : "\n") + "  # " + Words.printable(comment).replace('\n', ' '));
    IntStream.range(0, lines.size())
        .forEach(i -> tables.add((i == 0 ? "  - " : "    ") + lines.get(i)));
  }

  /** The lines of a pair that spreads JSON over columns. */
  static List<String> columns(String name, Optional<String> json, Map<String, String> paths) {
    List<String> lines = new ArrayList<>(List.of("  - name: " + scalar(name)));
    json.ifPresent(column -> lines.add("    json: " + scalar(column)));
    lines.add("    columns:");
    paths.forEach((column, path) -> lines.add("      " + scalar(column) + ": " + scalar(path)));
    return lines;
  }

  static String map(Optional<String> json, String path, String map) {
    return "  - {"
        + json.map(column -> "json: " + scalar(column) + ", ").orElse("")
        + (path.equals("$") ? "" : "path: " + scalar(path) + ", ")
        + "map: "
        + scalar(map)
        + "}";
  }

  public boolean isEmpty() {
    return tables.isEmpty();
  }

  public String yaml() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "# Proposed by hivecheck:init. Read it through: it says what the job seems to do,"
                    + " not what it should do."));
    if (!variables.isEmpty()) {
      lines.add(
          "\n"
              + "# Values for the embedded Hive. On a cluster, pass each as"
              + " -Dhivecheck.var.NAME=...\n"
              + "vars:");
      variables.forEach((name, value) -> lines.add("  " + name + ":" + value));
    }
    if (!setup.isEmpty()) {
      lines.add("\n# Runs on the embedded Hive only.\nsetup:");
      lines.addAll(setup);
    }
    lines.add("\ntables:");
    lines.addAll(tables);
    return String.join("\n", lines) + "\n";
  }
}
