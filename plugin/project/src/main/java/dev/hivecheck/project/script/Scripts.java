package dev.hivecheck.project.script;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Analyser;
import dev.hivecheck.core.engine.sandbox.ParsedStatement;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.sql.Placeholders;
import dev.hivecheck.core.sql.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The project's HiveQL, and the variables that it is read with. */
public record Scripts(Path project, List<Path> files, Map<String, String> variables) {
  public static Scripts find(Path project, Path folder, Map<String, String> variables) {
    return new Scripts(project, ProjectFiles.find(folder, "sql", "hql"), variables);
  }

  public Scripts with(Stream<Path> more) {
    return new Scripts(
        project,
        Stream.concat(files.stream(), more)
            .map(file -> file.toAbsolutePath().normalize())
            .distinct()
            .toList(),
        variables);
  }

  /**
   * Changes with any script, and with any variable that stands outside quotes, where it may name a
   * table.
   */
  public String fingerprint() {
    StringBuilder all = new StringBuilder();
    for (Path file : files) {
      String name = Location.nameOf(file, project);
      all.append(name).append('\0');
      for (Token token : Token.split(ProjectFiles.readLeniently(file))) {
        all.append(
            token.type() == Token.Type.STRING
                ? token.text()
                : Placeholders.fillText(
                    token.text(),
                    used -> variables.getOrDefault(used.replaceFirst("^\\w+:", ""), used)));
      }
    }
    return HexFormat.of().toHexDigits(Digest.of(all.toString()));
  }

  /**
   * Each script's statements. A file that another one sources is no script of its own.
   *
   * @param unset is told of each variable with no value, whose name then stands in for one
   */
  public Map<String, List<ParsedStatement>> parse(
      Translator translator, Analyser analyser, Consumer<String> unset) {
    Map<String, List<ParsedStatement>> scripts = new LinkedHashMap<>();
    Set<String> sourced = new HashSet<>();
    for (Path file : files) {
      String name = Location.nameOf(file, project);
      List<ParsedStatement> parsed = new ArrayList<>();
      Consumer<Step> steps =
          step ->
              parsed.add(
                  analyser.parse(
                      step,
                      name,
                      parsed.isEmpty() ? "default" : parsed.get(parsed.size() - 1).database()));
      try {
        new ScriptReader(project, translator, new Variables(variables), steps)
            .standingInFor(unset)
            .read(file);
      } catch (HivecheckException unreadable) {
        steps.accept(new Step.Mistake(unreadable.getMessage(), new Location(name, 1, 0)));
      }
      parsed.stream()
          .map(statement -> statement.step().at().file())
          .filter(other -> !other.equals(name))
          .forEach(sourced::add);
      scripts.put(name, parsed);
    }
    scripts.keySet().removeAll(sourced);
    return scripts;
  }
}
