package dev.hivecheck.project;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.project.lineage.Graph;
import dev.hivecheck.project.lineage.Lineage;
import dev.hivecheck.project.lineage.LineageJson;
import dev.hivecheck.project.script.Script;
import dev.hivecheck.project.script.Scripts;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells a failing check where its columns come from. */
final class FailureTracer {
  /** A failing build should not wait for every statement of a large repository to compile. */
  private static final int MAX_FILES = 100;

  private static final Set<Kind> OF_WHOLE_ROWS =
      Set.of(Kind.MISSING_ROW, Kind.EXTRA_ROW, Kind.DUPLICATE_ROW);

  private final Options options;
  private final Suite suite;
  private final Graph graph;

  FailureTracer(Repository repository, Suite suite) {
    this.options = repository.context().options();
    this.suite = suite;
    Lineage lineage = lineage(repository).orElse(Lineage.NONE);
    this.graph =
        new Graph(
            lineage.setupOnly()
                ? lineage.runBy(names(repository.setupScripts()))
                : lineage.statements());
  }

  /**
   * A stored lineage serves while it matches the scripts. A cluster may have run any of them, and a
   * run there starts no embedded engine to make another.
   */
  private Optional<Lineage> lineage(Repository repository) {
    Path folder = repository.context().reports().folder();
    Optional<Lineage> stored = LineageJson.read(folder);
    Optional<Lineage> current =
        stored
            .filter(
                lineage ->
                    options.embedded() ? repository.hasTextOf(lineage) : !lineage.setupOnly())
            .filter(
                lineage ->
                    repository.scriptsOf(lineage).fingerprint().equals(lineage.fingerprint()));
    if (current.isPresent() || !options.embedded()) {
      return current;
    }
    Lineage made = make(repository, stored.orElse(Lineage.NONE));
    LineageJson.write(made, folder);
    return Optional.of(made);
  }

  private static Lineage make(Repository repository, Lineage earlier) {
    Scripts all = repository.scripts();
    boolean whole = all.found().size() <= MAX_FILES;
    repository
        .context()
        .listener()
        .info(
            "Tracing the lineage of the failing columns"
                + (whole
                    ? ""
                    : " in the scripts of \"setup\" alone; run the lineage goal first to cover"
                        + " all"));
    Scripts traced = whole ? all : repository.setupScripts();
    Lineage made =
        repository
            .analyse(traced, new ClusterTables(Optional.empty()))
            .lineage()
            .hiding(repository.secrets());
    // The whole graph takes minutes to make, so one edit must not cost the page the rest of it.
    Set<String> others = names(all);
    others.removeAll(names(traced));
    return whole ? made : made.over(earlier, others);
  }

  private static Set<String> names(Scripts scripts) {
    return scripts.all().stream().map(Script::name).collect(toCollection(HashSet::new));
  }

  Optional<Provenance> trace(CheckResult check) {
    Subject subject = check.info().subject();
    List<Location> writers =
        graph
            .writers(subject)
            .filter(mayHaveRunFor(check.info()))
            .map(Lineage.Statement::at)
            .distinct()
            .toList();
    // A row that is lost or added is wrong in every column.
    List<String> differing =
        check
            .findings()
            .filter(found -> Collections.disjoint(found.differences().keySet(), OF_WHOLE_ROWS))
            .map(Findings::differingColumns)
            .orElse(List.of());
    List<String> fed = graph.fedBy(new Subject(subject.table(), differing));
    return writers.isEmpty() && fed.isEmpty()
        ? Optional.empty()
        : Optional.of(new Provenance(writers, fed));
  }

  /**
   * An embedded engine has run the spec's setup and nothing else. A cluster may have run anything.
   */
  private Predicate<Lineage.Statement> mayHaveRunFor(CheckInfo check) {
    Set<String> ran =
        suite.specs().stream()
            .filter(spec -> spec.name().equals(check.at().file()))
            .flatMap(Spec::scripts)
            .flatMap(step -> Script.of(step, options.project()))
            .map(Script::name)
            .collect(toSet());
    return statement ->
        !options.embedded()
            || ran.contains(statement.script())
            || ran.contains(statement.at().file());
  }
}
