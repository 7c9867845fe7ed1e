package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** One item of {@code setup}. */
public sealed interface SetupStep {
  Path file();

  /** A file of HiveQL. */
  record Script(Path file) implements SetupStep {}

  /** A fixture, with a value for some or all of its table's partition columns. */
  record Load(Path file, TableName into, Map<Text, Text> partition, Location at)
      implements SetupStep {
    public static final List<String> KEYS = List.of("load", "into", "partition");
  }

  static Optional<SetupStep> read(Value step, Path folder, Variables variables) {
    if (!step.isMapping()) {
      return variables.parse(step, name -> new Script(existing(folder, name)));
    }
    Fields load = step.fields(Load.KEYS);
    Optional<Path> file =
        load.required("load", "the file to load")
            .flatMap(value -> variables.parse(value, name -> existing(folder, name)));
    Optional<TableName> into =
        load.required("into", "the table to load it into")
            .flatMap(value -> variables.parse(value, TableName::parse));
    Map<Text, Text> partition = new LinkedHashMap<>();
    for (Value.Member member : load.optional("partition").map(Value::members).orElse(List.of())) {
      variables.text(member.value()).ifPresent(value -> partition.put(member.key(), value));
    }
    return file.flatMap(found -> into.map(table -> new Load(found, table, partition, step.at())));
  }

  private static Path existing(Path folder, String name) {
    Path file = folder.resolve(name.replace('\\', '/')).normalize();
    if (!Files.isRegularFile(file)) {
      String[] neighbours = file.resolveSibling("").toFile().list();
      throw new IllegalArgumentException(
          "there is no file "
              + Words.quoted(name)
              + " (paths start at the spec's folder)"
              + Words.didYouMean(
                  file.toFile().getName(),
                  neighbours == null ? List.of() : new TreeSet<>(List.of(neighbours))));
    }
    return file;
  }
}
