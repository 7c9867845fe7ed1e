package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Mistakes;
import dev.hivecheck.core.spec.yaml.YamlFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;

/** All the specs of a run. */
public record Suite(List<Spec> specs) {
  /**
   * Which specs to read, and for what.
   *
   * @param specs a folder or one file
   * @param variables the values from the command line
   */
  public record Request(Path project, Path specs, Map<String, String> variables, Use use) {}

  /**
   * A cluster needs every variable given, and runs no setup. Offline, nothing runs, so no variable
   * needs a value.
   */
  public enum Use {
    EMBEDDED,
    CLUSTER,
    OFFLINE
  }

  /** Reads every spec, and throws all their mistakes at once. */
  public static Suite read(Request request) {
    Mistakes mistakes = new Mistakes();
    List<Spec> specs = new ArrayList<>();
    for (Path file : find(request)) {
      YamlFile.read(file, Location.nameOf(file, request.project()), mistakes)
          .ifPresent(root -> specs.add(SpecReader.read(root, file, request)));
    }
    Suite suite = new Suite(specs);
    suite.noteRepeatedIds(mistakes);
    mistakes.throwIfAny();
    // Offline, a variable may be meant for a script that no spec runs.
    suite.requireDeclared(request.use() == Use.OFFLINE ? Set.of() : request.variables().keySet());
    return suite;
  }

  /** The spec that a path names, or those below it. */
  public static List<Path> files(Path specs) {
    return Files.isRegularFile(specs) ? List.of(specs) : ProjectFiles.find(specs, "yaml", "yml");
  }

  private static List<Path> find(Request request) {
    List<Path> files = files(request.specs());
    if (files.isEmpty()) {
      throw new HivecheckException(
          "There is no spec (.yaml or .yml) in "
              + Location.nameOf(request.specs(), request.project())
              + "; write one there, or set hivecheck.specs");
    }
    return files;
  }

  private void noteRepeatedIds(Mistakes mistakes) {
    Map<String, CheckInfo> seen = new HashMap<>();
    for (CheckInfo info : checks().map(Check::info).toList()) {
      CheckInfo first = seen.putIfAbsent(info.id(), info);
      if (first != null) {
        mistakes.add(
            info.at(),
            "the id %s is taken by the check at %s; give one of them, or its table, another \"name\""
                .formatted(info.id(), first.at()));
      }
    }
  }

  private void requireDeclared(Set<String> given) {
    Set<String> declared = variables().keySet();
    for (String name : given) {
      if (!declared.contains(name)) {
        throw new HivecheckException(
            "hivecheck.var."
                + name
                + " is set, but no spec declares it under \"vars\""
                + Words.didYouMean(name, declared));
      }
    }
  }

  /**
   * The checks whose ids match any of these globs; all, if there are none. A glob that matches
   * nothing is a mistake.
   */
  public Suite only(List<String> globs) {
    BiPredicate<String, Check> matches =
        (glob, check) -> FilenameUtils.wildcardMatch(check.info().id(), glob, IOCase.INSENSITIVE);
    for (String glob : globs) {
      if (checks().noneMatch(check -> matches.test(glob, check))) {
        throw new HivecheckException(
            "hivecheck.only: "
                + Words.quoted(glob)
                + " selects no check"
                + Words.didYouMean(glob, checks().map(check -> check.info().id()).toList()));
      }
    }
    Predicate<Check> wanted =
        check -> globs.isEmpty() || globs.stream().anyMatch(glob -> matches.test(glob, check));
    return new Suite(
        specs.stream()
            .map(spec -> spec.only(wanted))
            .filter(spec -> !spec.tables().isEmpty())
            .toList());
  }

  public Stream<Check> checks() {
    return specs.stream().flatMap(Spec::checks);
  }

  /** The variables of all specs. Where two specs differ, the first one's value stands. */
  public Map<String, String> variables() {
    Map<String, String> all = new TreeMap<>();
    specs.forEach(spec -> spec.variables().values().forEach(all::putIfAbsent));
    return all;
  }

  /** Those that reports may show: the ones that name tables and partitions. */
  public Map<String, String> shownVariables() {
    Map<String, String> shown = new TreeMap<>();
    specs.forEach(spec -> spec.hidden().shown().forEach(shown::putIfAbsent));
    return shown;
  }
}
