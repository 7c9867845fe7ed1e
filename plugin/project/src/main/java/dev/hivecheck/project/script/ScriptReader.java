package dev.hivecheck.project.script;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import dev.hivecheck.core.spec.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a script as Hive's command line would: with its variables, and the files that it sources.
 */
public final class ScriptReader {
  private static final Pattern SET = Pattern.compile("(?is)set\\s+([^\\s=]+)\\s*=(.*)");

  private final Path project;
  private final Translator translator;
  private final ScriptVariables variables;
  private final Consumer<Step> steps;
  private final Deque<Path> reading = new ArrayDeque<>();
  private boolean exited;

  /**
   * Each step goes to {@code steps} before the next is read, since it may make a file that the next
   * one names.
   */
  public ScriptReader(
      Path project, Translator translator, Variables variables, Consumer<Step> steps) {
    this.project = project;
    this.translator = translator;
    this.variables = new ScriptVariables(variables);
    this.steps = steps;
  }

  /** Lets a variable's name stand in for a value that it lacks, and tells the listener so. */
  ScriptReader standingInFor(Consumer<String> unset) {
    variables.standInFor(unset);
    return this;
  }

  public void read(Path file) {
    String name = Location.nameOf(file, project);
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
  private void read(ScriptStatement statement, Path folder) {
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
      case "add", "dfs" ->
          translator.statement(variables.fillCommand(text), at, folder).forEach(steps);
      default -> {
        if (!ScriptStatement.isCommand(text)) {
          translator.statement(variables.fillStatement(text), at, folder).forEach(steps);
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
    String value = set.group(2).strip();
    translator.setting(name, () -> variables.fillCommand(value), at).ifPresent(steps);
    variables.define(name, value);
  }
}
