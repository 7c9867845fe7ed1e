package dev.hivecheck.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.Tolerance;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads specs from text, as a run would from files. */
public final class Specs {
  public static final Leniency STRICT = new Leniency(Set.of(), Tolerance.NONE, false, false, false);

  private Specs() {}

  public static Suite read(Path folder, String yaml) {
    return read(folder, yaml.getBytes(UTF_8), Map.of(), true);
  }

  public static Suite read(
      Path folder, byte[] yaml, Map<String, String> variables, boolean embedded) {
    ProjectFiles.write(folder.resolve("events.yaml"), yaml);
    return Suite.read(
        new Suite.Request(
            folder, folder, variables, embedded ? Suite.Use.EMBEDDED : Suite.Use.CLUSTER));
  }

  /** Columns as in {@code "id bigint"}; one named dt is a partition column. */
  public static Schema schema(TableName table, String... columns) {
    return new Schema(
        table,
        Stream.of(columns)
            .map(column -> column.split(" ", 2))
            .map(parts -> new Column(parts[0], DataType.parse(parts[1]), parts[0].equals("dt")))
            .toList());
  }
}
