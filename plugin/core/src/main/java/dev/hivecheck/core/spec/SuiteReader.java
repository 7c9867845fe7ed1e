package dev.hivecheck.core.spec;

import static java.util.stream.Collectors.toCollection;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Mistakes;
import dev.hivecheck.core.spec.yaml.YamlFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads all the specs of a run, and throws all their mistakes at once. */
record SuiteReader(Suite.Request request) {
  Suite read() {
    List<Iteration> iterations = ForEach.iterations(request.forEach());
    Mistakes mistakes = new Mistakes();
    List<SpecReader> readers = open(find(), mistakes);
    Suite suite = new Suite(specs(readers, iterations));
    noteRepeatedIds(suite, mistakes);
    mistakes.throwIfAny();
    // Offline, a variable may be meant for a script that no spec runs.
    if (request.use() != Suite.Use.OFFLINE) {
      requireKnown(
          "var",
          request.variables().keySet(),
          readers,
          SpecReader::declared,
          "declares it under \"vars\"");
    }
    requireKnown(
        "forEach",
        request.forEach().keySet(),
        readers,
        SpecReader::effective,
        "declares and uses it");
    return suite;
  }

  private List<Path> find() {
    List<Path> files = Suite.files(request.specs());
    if (files.isEmpty()) {
      throw new HivecheckException(
          "There is no spec (.yaml or .yml) in "
              + Location.nameOf(request.specs(), request.project())
              + "; write one there, or set hivecheck.specs");
    }
    return files;
  }

  private List<SpecReader> open(List<Path> files, Mistakes mistakes) {
    return files.stream()
        .flatMap(
            file ->
                YamlFile.read(file, Location.nameOf(file, request.project()), mistakes)
                    .map(root -> new SpecReader(root, file, request))
                    .stream())
        .toList();
  }

  /**
   * One day's specs come together, so that days finish in order. A spec that does not vary is read
   * once.
   */
  private static List<Spec> specs(List<SpecReader> readers, List<Iteration> iterations) {
    List<Set<String>> effective = readers.stream().map(SpecReader::effective).toList();
    Map<List<Object>, Spec> specs = new LinkedHashMap<>();
    for (Iteration all : iterations) {
      for (int i = 0; i < readers.size(); i++) {
        SpecReader reader = readers.get(i);
        Iteration own = all.only(effective.get(i));
        specs.computeIfAbsent(List.of(i, own), unused -> reader.read(all, own));
      }
    }
    return List.copyOf(specs.values());
  }

  private static void noteRepeatedIds(Suite suite, Mistakes mistakes) {
    Map<String, CheckInfo> seen = new HashMap<>();
    for (CheckInfo info : suite.checks().map(Check::info).toList()) {
      CheckInfo first = seen.putIfAbsent(info.id(), info);
      if (first != null) {
        mistakes.add(
            info.at(),
            "the id %s is taken by the check at %s; give one of them, or its table, another \"name\""
                .formatted(info.name(), first.at()));
      }
    }
  }

  private static Set<String> names(
      List<SpecReader> readers, Function<SpecReader, Set<String>> ofOne) {
    return readers.stream()
        .flatMap(reader -> ofOne.apply(reader).stream())
        .collect(toCollection(TreeSet::new));
  }

  /**
   * A setting that is meant for another module is no mistake. That module reports those of its own
   * specs.
   */
  private void requireKnown(
      String setting,
      Set<String> given,
      List<SpecReader> own,
      Function<SpecReader, Set<String>> ofOne,
      String lack) {
    Set<String> known = names(own, ofOne);
    if (known.containsAll(given)) {
      return;
    }
    List<Path> others =
        request.otherSpecs().stream().flatMap(specs -> Suite.files(specs).stream()).toList();
    known.addAll(names(open(others, new Mistakes()), ofOne));
    for (String name : given) {
      if (!known.contains(name)) {
        throw new HivecheckException(
            "hivecheck.%s.%s is set, but no spec %s%s"
                .formatted(setting, name, lack, Words.didYouMean(name, known)));
      }
    }
  }
}
