package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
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
   * @param forEach the lists and ranges from there, by variable
   * @param otherSpecs those of the build's other modules
   */
  public record Request(
      Path project,
      Path specs,
      Map<String, String> variables,
      Map<String, String> forEach,
      List<Path> otherSpecs,
      Use use) {
    public Request(Path project, Path specs, Map<String, String> variables, Use use) {
      this(project, specs, variables, Map.of(), List.of(), use);
    }
  }

  /**
   * A cluster needs every variable given, and runs no setup. Offline, nothing runs, so no variable
   * needs a value. To be fuzzed, a spec needs no fixture.
   */
  public enum Use {
    EMBEDDED,
    FUZZ,
    CLUSTER,
    OFFLINE
  }

  /** Reads every spec, and throws all their mistakes at once. */
  public static Suite read(Request request) {
    return new SuiteReader(request).read();
  }

  /** The spec that a path names, or those below it. */
  public static List<Path> files(Path specs) {
    return ProjectFiles.isFile(specs) ? List.of(specs) : ProjectFiles.find(specs, "yaml", "yml");
  }

  /**
   * The checks whose ids match any of these globs; all, if there are none. A glob that matches
   * nothing is a mistake.
   */
  public Suite only(List<String> globs) {
    BiPredicate<String, Check> matches =
        (glob, check) ->
            Stream.of(check.info().id(), check.info().name())
                .anyMatch(id -> FilenameUtils.wildcardMatch(id, glob, IOCase.INSENSITIVE));
    for (String glob : globs) {
      if (checks().noneMatch(check -> matches.test(glob, check))) {
        throw new HivecheckException(
            "hivecheck.only: "
                + Words.quoted(glob)
                + " selects no check"
                + Words.didYouMean(
                    glob, checks().map(check -> check.info().name()).distinct().toList()));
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

  /**
   * Those that reports may show: the ones that name tables and partitions, unless they change with
   * {@code forEach}.
   */
  public Map<String, String> shownVariables() {
    Map<String, String> shown = new TreeMap<>();
    Map<String, Spec> firstByFile = new HashMap<>();
    Set<String> changing = new HashSet<>();
    for (Spec spec : specs) {
      Variables first = firstByFile.computeIfAbsent(spec.name(), unused -> spec).variables();
      spec.hidden()
          .shown()
          .forEach(
              (name, value) -> {
                shown.putIfAbsent(name, value);
                if (!value.equals(first.valueOf(name))) {
                  changing.add(name);
                }
              });
    }
    shown.keySet().removeAll(changing);
    return shown;
  }
}
