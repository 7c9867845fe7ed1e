package dev.hivecheck.core.spec;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import dev.hivecheck.core.sql.TableName;
import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Reads the items of {@code setup}.
 *
 * @param folder the spec's, where paths start
 */
record SetupReader(Path folder, Variables variables, boolean needsFixtures) {
  private static final List<String> RUN_KEYS =
      List.of("run", "vars", "database", "writes", "creates");
  private static final List<String> SQL_KEYS = List.of("sql", "database");
  private static final List<String> LOAD_KEYS = List.of("load", "into", "partition");

  Optional<SetupStep> read(Value step) {
    if (!step.isMapping()) {
      return variables
          .parse(step, this::scripts)
          .map(
              files ->
                  new SetupStep.Run(
                      files, Map.of(), Optional.empty(), List.of(), List.of(), step.at()));
    }
    Set<String> keys = step.members().stream().map(member -> member.key().value()).collect(toSet());
    if (keys.contains("sql") && !keys.contains("run")) {
      return sql(step.fields(SQL_KEYS));
    }
    return keys.contains("run") || Collections.disjoint(keys, LOAD_KEYS)
        ? run(step.fields(RUN_KEYS))
        : load(step.fields(LOAD_KEYS));
  }

  private Optional<SetupStep> run(Fields step) {
    Map<String, String> vars = new TreeMap<>();
    for (Value.Member member : members(step, "vars")) {
      VariablesReader.checkName(member);
      variables
          .text(member.value())
          .ifPresent(value -> vars.put(member.key().value(), value.value()));
    }
    Optional<String> database = database(step);
    List<TableName> writes = tables(step, "writes");
    List<TableName> creates = tables(step, "creates");
    return step.required("run", "a script or a glob, or give the step \"sql\" or \"load\"")
        .flatMap(value -> variables.parse(value, this::scripts))
        .map(files -> new SetupStep.Run(files, vars, database, writes, creates, step.whole().at()));
  }

  private Optional<SetupStep> sql(Fields step) {
    Optional<String> database = database(step);
    return step.optional("sql")
        .flatMap(Variables::script)
        .map(text -> new SetupStep.Sql(text, folder, database));
  }

  private Optional<SetupStep> load(Fields step) {
    Optional<Path> file =
        step.required("load", "the file to load")
            .flatMap(
                value -> variables.parse(value, needsFixtures ? this::existing : this::resolve));
    Optional<TableName> into =
        step.required("into", "the table to load it into")
            .flatMap(value -> variables.parse(value, TableName::parse));
    Map<Text, Text> partition = new LinkedHashMap<>();
    for (Value.Member member : members(step, "partition")) {
      variables.text(member.value()).ifPresent(value -> partition.put(member.key(), value));
    }
    return file.flatMap(
        found -> into.map(table -> new SetupStep.Load(found, table, partition, step.whole().at())));
  }

  private List<TableName> tables(Fields step, String key) {
    return step.items(key).stream()
        .flatMap(table -> variables.parse(table, TableName::parse).stream())
        .toList();
  }

  private static List<Value.Member> members(Fields step, String key) {
    return step.optional(key).map(Value::members).orElse(List.of());
  }

  private Optional<String> database(Fields step) {
    return step.optional("database")
        .flatMap(value -> variables.parse(value, SetupReader::databaseName));
  }

  private static String databaseName(String name) {
    if (!name.matches("\\w+")) {
      throw new IllegalArgumentException(
          Words.quoted(name) + " is no database's name; use letters, digits and _");
    }
    return name.toLowerCase(Locale.ROOT);
  }

  private List<Path> scripts(String typed) {
    String name = typed.replace('\\', '/');
    if (!Glob.isOne(name) || new File(folder.toFile(), name).isFile()) {
      return List.of(existing(name));
    }
    // A glob that leaves the ending open would take a folder's README too.
    List<Path> files =
        Glob.expand(folder, name).stream()
            .filter(
                file ->
                    !name.endsWith("*")
                        || SetupStep.SCRIPT_ENDINGS.contains(ProjectFiles.ending(file)))
            .toList();
    if (files.isEmpty()) {
      throw new IllegalArgumentException(
          Words.quoted(typed) + " matches no script (paths start at the spec's folder)");
    }
    return files;
  }

  private Path resolve(String name) {
    return folder.resolve(name.replace('\\', '/')).normalize();
  }

  private Path existing(String name) {
    Path file = resolve(name);
    if (!ProjectFiles.isFile(file)) {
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
