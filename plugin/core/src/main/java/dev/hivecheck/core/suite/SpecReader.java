package dev.hivecheck.core.suite;

import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.CheckKind;
import dev.hivecheck.core.link.RowsCheck;
import dev.hivecheck.core.spec.HiddenVariables;
import dev.hivecheck.core.spec.SessionStatement;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Fields;
import dev.hivecheck.core.yaml.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one spec file. */
final class SpecReader {
  static final List<CheckKind> KINDS =
      ServiceLoader.load(CheckKind.class, CheckKind.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private static final List<String> KEYS = List.of("vars", "session", "setup", "tables");
  private static final List<String> CHECK_KEYS = KINDS.stream().map(CheckKind::key).toList();
  private static final List<String> ENTRY_KEYS =
      Stream.concat(TableEntry.KEYS.stream(), CHECK_KEYS.stream()).toList();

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
    List<Spec.Declared> entries = readEntries(spec, variables);
    HiddenVariables hidden =
        HiddenVariables.of(variables, entries.stream().flatMap(entry -> entry.table().relations()));
    List<Spec.Declared> marked =
        hidden.names().isEmpty() ? entries : readEntries(spec, hidden.marked());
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
        IntStream.range(0, entries.size())
            .mapToObj(i -> new Spec.Entry(entries.get(i).checks(), entries.get(i), marked.get(i)))
            .toList());
  }

  private static List<Spec.Declared> readEntries(Fields spec, Variables variables) {
    return spec.items("tables").stream()
        .map(entry -> readEntry(entry.fields(ENTRY_KEYS), variables))
        .toList();
  }

  private static Spec.Declared readEntry(Fields fields, Variables variables) {
    TableEntry entry = TableEntry.read(fields, variables);
    List<Check> checks = new ArrayList<>();
    if (!fields.has("pairs") && !fields.has("same")) {
      fields.optional("source").ifPresent(source -> checks.add(RowsCheck.of(entry, source.at())));
    }
    for (CheckKind kind : KINDS) {
      fields
          .optional(kind.key())
          .ifPresent(value -> checks.addAll(kind.read(value, entry, variables)));
    }
    if (checks.isEmpty()) {
      fields
          .whole()
          .mistakeUnlessExplained(
              "this table has no check; give it " + "one of " + Words.list(CHECK_KEYS));
    }
    return new Spec.Declared(entry, checks);
  }
}
