package dev.hivecheck.core.spec;

import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import dev.hivecheck.core.sql.Placeholders;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one spec file, once for each iteration. */
final class SpecReader {
  private static final List<String> KEYS = List.of("vars", "session", "setup", "tables", Trap.KEY);
  private static final List<String> TABLE_KEYS =
      Stream.concat(TableSpec.KEYS.stream(), CheckReader.KEYS.stream()).toList();

  private final Fields spec;
  private final Path folder;
  private final Suite.Request request;
  private final VariablesReader vars;

  SpecReader(Value root, Path file, Suite.Request request) {
    this.spec = root.fields(KEYS);
    this.folder = file.toAbsolutePath().resolveSibling("");
    this.request = request;
    this.vars = new VariablesReader(spec.optional("vars"));
    spec.required("tables", "a list of the tables to check");
  }

  Set<String> declared() {
    return vars.names();
  }

  /**
   * The variables that can change what is checked. A script may use any, but a cluster runs none.
   */
  Set<String> effective() {
    Stream<String> mentioned =
        Stream.of("tables", "session")
            .flatMap(key -> spec.optional(key).stream())
            .flatMap(Value::scalars)
            .flatMap(Placeholders::namesIn);
    return request.use() == Suite.Use.CLUSTER ? vars.withBases(mentioned) : declared();
  }

  /**
   * {@code all} has the value of each variable of {@code forEach}, and {@code own} those that this
   * spec varies by.
   */
  Spec read(Iteration all, Iteration own) {
    Map<String, String> given = new HashMap<>(request.variables());
    given.putAll(all.values());
    Variables variables = vars.values(given, request.use());
    List<TableChecks.Declared> tables = readTables(variables, own);
    HiddenVariables hidden =
        HiddenVariables.of(variables, tables.stream().map(TableChecks.Declared::table));
    List<TableChecks.Declared> marked =
        hidden.names().isEmpty() ? tables : readTables(hidden.marked(), own);
    return new Spec(
        spec.whole().at().file(),
        hidden,
        spec.items("session").stream()
            .flatMap(statement -> SessionStatement.read(statement, variables).stream())
            .toList(),
        // A cluster runs no setup, so its files need not be there.
        request.use() != Suite.Use.CLUSTER
            ? spec.items("setup").stream()
                .flatMap(
                    step ->
                        new SetupReader(folder, variables, request.use() != Suite.Use.FUZZ)
                            .read(step).stream())
                .toList()
            : List.of(),
        IntStream.range(0, tables.size())
            .mapToObj(i -> new TableChecks(tables.get(i).checks(), tables.get(i), marked.get(i)))
            .toList());
  }

  private List<TableChecks.Declared> readTables(Variables variables, Iteration iteration) {
    return spec.items("tables").stream()
        .map(table -> readTable(table.fields(TABLE_KEYS), variables, iteration))
        .toList();
  }

  private TableChecks.Declared readTable(Fields fields, Variables variables, Iteration iteration) {
    TableSpec table = TableSpec.read(fields, variables, iteration, Trap.skippedBy(spec));
    return new TableChecks.Declared(table, new CheckReader(table, variables).read(fields));
  }
}
