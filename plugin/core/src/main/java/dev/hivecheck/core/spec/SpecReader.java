package dev.hivecheck.core.spec;

import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one spec file. */
final class SpecReader {

  private static final List<String> KEYS = List.of("vars", "session", "setup", "tables");

  private static final List<String> TABLE_KEYS =
      Stream.concat(TableSpec.KEYS.stream(), CheckReader.KEYS.stream()).toList();

  private SpecReader() {}

  static Spec read(Value root, Path file, Suite.Request request) {
    Fields spec = root.fields(KEYS);
    Variables variables =
        Variables.read(
            spec.optional("vars"),
            request.variables(),
            request.use() != Suite.Use.CLUSTER,
            request.use() != Suite.Use.OFFLINE);
    Path folder = file.toAbsolutePath().resolveSibling("");
    spec.required("tables", "a list of the tables to check");
    List<TableChecks.Declared> tables = readTables(spec, variables);
    HiddenVariables hidden =
        HiddenVariables.of(variables, tables.stream().flatMap(table -> table.table().relations()));
    List<TableChecks.Declared> marked =
        hidden.names().isEmpty() ? tables : readTables(spec, hidden.marked());
    return new Spec(
        root.at().file(),
        hidden,
        spec.items("session").stream()
            .flatMap(statement -> SessionStatement.read(statement, variables).stream())
            .toList(),
        // A cluster runs no setup, so its files need not be there.
        request.use() != Suite.Use.CLUSTER
            ? spec.items("setup").stream()
                .flatMap(step -> SetupStep.read(step, folder, variables).stream())
                .toList()
            : List.of(),
        IntStream.range(0, tables.size())
            .mapToObj(i -> new TableChecks(tables.get(i).checks(), tables.get(i), marked.get(i)))
            .toList());
  }

  private static List<TableChecks.Declared> readTables(Fields spec, Variables variables) {
    return spec.items("tables").stream()
        .map(table -> readTable(table.fields(TABLE_KEYS), variables))
        .toList();
  }

  private static TableChecks.Declared readTable(Fields fields, Variables variables) {
    TableSpec table = TableSpec.read(fields, variables);
    return new TableChecks.Declared(table, new CheckReader(table, variables).read(fields));
  }
}
