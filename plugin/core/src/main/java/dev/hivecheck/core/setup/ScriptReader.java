package dev.hivecheck.core.setup;

import dev.hivecheck.core.Location;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.spec.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a script as Hive's command line would: with its variables, and the files that it sources.
 */
public final class ScriptReader {
  private static final Pattern SET = Pattern.compile("(?is)set\\s+([^\\s=]+)\\s*=(.*)");
  private static final Pattern RESOURCES =
      Pattern.compile("(?is)add\\s+(jar|file|archive)s?\\s+(.*)");
  private static final String RESOURCE = "(?:JAR|FILE|ARCHIVE)\\s*(?:'[^']*'|\"[^\"]*\")";
  private static final Pattern FUNCTION_USING =
      Pattern.compile(
          "(?is)(CREATE\\s+(?:TEMPORARY\\s+)?FUNCTION\\s.*?)\\s*USING\\s+("
              + RESOURCE
              + "(?:\\s*,\\s*"
              + RESOURCE
              + ")*)");

  private final ScriptPaths paths;
  private final ScriptVariables variables;
  private final Consumer<Step> steps;
  private final Deque<Path> reading = new ArrayDeque<>();
  private boolean exited;

  /**
   * Each step goes to {@code steps} before the next is read, since it may make a file that the next
   * one names.
   */
  public ScriptReader(ScriptPaths paths, Variables variables, Consumer<Step> steps) {
    this.paths = paths;
    this.variables = new ScriptVariables(variables);
    this.steps = steps;
  }

  /** Lets a variable's name stand in for a value that it lacks, and tells the listener so. */
  public ScriptReader standingInFor(Consumer<String> unset) {
    variables.standInFor(unset);
    return this;
  }

  public void read(Path file) {
    String name = Location.nameOf(file, paths.project());
    reading.push(file.toAbsolutePath().normalize());
    try {
      for (ScriptStatement statement : ScriptStatement.split(ProjectFiles.read(file, name), name)) {
        if (!exited) {
          read(statement, file.toAbsolutePath().resolveSibling(""));
        }
      }
    } finally {
      reading.pop();
    }
  }

  /** Reads one statement, whose relative paths start at {@code folder}. */
  public void read(ScriptStatement statement, Path folder) {
    try {
      interpret(statement.text(), statement.at(), folder);
    } catch (IllegalArgumentException e) {
      steps.accept(new Step.Mistake(String.valueOf(e.getMessage()), statement.at()));
    }
  }

  private void interpret(String text, Location at, Path folder) {
    switch (text.split("[\\s]|(?<=^!)", 2)[0].toLowerCase(Locale.ROOT)) {
      case "!" ->
          throw new IllegalArgumentException(
              "the embedded Hive runs no shell or Beeline command; remove it, or move it out of"
                  + " this script");
      case "exit", "quit" -> exited = true;
      case "source" ->
          source(variables.fillCommand(text).substring("source".length()).strip(), folder);
      case "set" -> set(text, at);
      case "add" -> add(text, at, folder);
      case "dfs" ->
          steps.accept(new Step.Run(paths.inDfs(variables.fillCommand(text), folder), at));
      default -> {
        if (!ScriptStatement.isCommand(text)) {
          hiveQl(OlderHiveQl.modernise(variables.fillStatement(text)), at, folder);
        }
      }
    }
  }

  private void source(String named, Path folder) {
    Path file = folder.resolve(named.replaceAll("^['\"]|['\"]$", "")).normalize();
    if (!Files.isRegularFile(file) || reading.contains(file)) {
      throw new IllegalArgumentException(
          reading.contains(file)
              ? named + " sources itself"
              : "there is no file " + named + " to source (paths start at the script's folder)");
    }
    read(file);
  }

  private void set(String text, Location at) {
    Matcher set = SET.matcher(text);
    if (!set.matches()) {
      // With no value, SET only prints.
      return;
    }
    String name = variables.fillCommand(set.group(1));
    String setting = name.replaceFirst("^hiveconf:", "");
    if (SettingRules.isPassedOver(setting)) {
      steps.accept(new Step.PassOver("SET " + setting + ", which is for a cluster", at));
    } else {
      String value = variables.fillCommand(set.group(2).strip());
      if (!name.startsWith("hivevar:")) {
        steps.accept(new Step.Setting(setting, value, at));
      }
    }
    variables.define(name, set.group(2).strip());
  }

  private void add(String text, Location at, Path folder) {
    Matcher add = RESOURCES.matcher(variables.fillCommand(text));
    if (!add.matches()) {
      throw new IllegalArgumentException("write ADD JAR, ADD FILE or ADD ARCHIVE, and a path");
    }
    Stream.of(add.group(2).split("\\s+", -1))
        .forEach(
            named -> addResource(add.group(1), named.replaceAll("^['\"]|['\"]$", ""), at, folder));
  }

  private void addResource(String type, String named, Location at, Path folder) {
    Optional<Path> file = ScriptPaths.onThisMachine(named, folder).filter(Files::isRegularFile);
    steps.accept(
        file.<Step>map(real -> new Step.Run("ADD " + type + " " + paths.resource(real), at))
            .orElse(
                new Step.PassOver(
                    type
                        + " "
                        + named
                        + ", which is not on this machine; the project's own classes stand in for"
                        + " it",
                    at)));
  }

  private void hiveQl(String sql, Location at, Path folder) {
    Matcher function = FUNCTION_USING.matcher(sql);
    if (function.matches()) {
      Pattern.compile("(\\w+)\\s*['\"]([^'\"]*)")
          .matcher(function.group(2))
          .results()
          .forEach(resource -> addResource(resource.group(1), resource.group(2), at, folder));
    }
    steps.accept(
        new Step.Run(function.matches() ? function.group(1) : paths.inStatement(sql, folder), at));
  }
}
