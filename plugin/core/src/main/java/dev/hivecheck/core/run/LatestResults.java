package dev.hivecheck.core.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.hivecheck.core.common.Inputs;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RowAllowance;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.spec.SetupStep;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Suite;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The last run of each spec file, for as long as its results stand. */
final class LatestResults {
  /** {@code file} has the spec once for each value of {@code forEach}. */
  record Run(Suite file, Inputs inputs, RunResult result) {
    String name() {
      return file.specs().get(0).name();
    }

    Run withEachCheck(UnaryOperator<CheckResult> change) {
      List<CheckResult> checks = result.checks().stream().map(change).toList();
      return new Run(
          file,
          inputs,
          new RunResult(result.server(), result.variables(), checks, result.message()));
    }

    /**
     * A glob may have come to match other files, though none that was read has changed. A run that
     * broke off has no inputs to go by.
     */
    private boolean standsFor(List<Spec> specs) {
      return result.message().isEmpty()
          && setups(file.specs()).equals(setups(specs))
          && !inputs.haveChanged();
    }

    private static List<List<SetupStep>> setups(List<Spec> specs) {
      return specs.stream().map(Spec::setup).toList();
    }
  }

  private final Map<String, Run> byName = new HashMap<>();

  /** Forgets the runs that no longer stand, and returns the files that have none. */
  List<Suite> outdated(Suite suite) {
    Map<String, List<Spec>> files =
        suite.specs().stream().collect(groupingBy(Spec::name, LinkedHashMap::new, toList()));
    byName.values().removeIf(run -> !run.standsFor(files.getOrDefault(run.name(), List.of())));
    files.keySet().removeAll(byName.keySet());
    return files.values().stream().map(Suite::new).toList();
  }

  void put(Run run) {
    byName.put(run.name(), run);
  }

  Stream<Inputs> inputs() {
    return byName.values().stream().map(Run::inputs);
  }

  /** As one run of the whole suite would give it, once no file is outdated. */
  RunResult of(Suite suite) {
    List<RunResult> parts = byName.values().stream().map(Run::result).toList();
    Map<String, CheckResult> byId =
        parts.stream()
            .flatMap(part -> part.checks().stream())
            .collect(toMap(check -> check.info().id(), check -> check));
    Optional<String> message = parts.stream().flatMap(part -> part.message().stream()).findFirst();
    return new RunResult(
        parts.stream().flatMap(part -> part.server().stream()).findFirst(),
        suite.shownVariables(),
        suite
            .checks()
            .flatMap(check -> Stream.ofNullable(byId.get(check.info().id())))
            .map(new RowAllowance()::fit)
            .toList(),
        message);
  }
}
