package dev.hivecheck.project.fuzz;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Secrets;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Documents;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.init.draft.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Shows one job's documents, and writes them as a fixture. They may hold what the spec's own
 * fixtures do, so where values are hidden it does neither.
 */
record FixtureFiles(Options options, Spec spec, String name, Intake intake, Documents documents) {
  /** All that is in it is of the last run. */
  static Path folder(Options options) {
    return options.build().resolve("hivecheck-fuzz");
  }

  List<String> shown(Document document) {
    return options.showValues()
        ? document.lines().stream().map(secrets()::hideIn).toList()
        : List.of();
  }

  Optional<FuzzedJob.Fixture> write(List<Document> kept) {
    if (!options.showValues()) {
      return Optional.empty();
    }
    String stem = name.replaceAll("[^\\w.-]", "_");
    Path file = folder(options).resolve(stem + ".fuzz.jsonl");
    for (int number = 2; Files.exists(file); number++) {
      file = folder(options).resolve(stem + "-" + number + ".fuzz.jsonl");
    }
    ProjectFiles.writeLines(file, line -> kept.forEach(document -> shown(document).forEach(line)));

    Map<String, String> step =
        new LinkedHashMap<>(Map.of("load", Yaml.scalar(file.toFile().getName())));
    step.put("into", Yaml.scalar(intake.table().table().toString()));
    Map<String, String> partition = new LinkedHashMap<>(documents.partition());
    partition.replaceAll((column, value) -> asVariable(column, value));
    if (!partition.isEmpty()) {
      step.put("partition", Yaml.texts(partition));
    }
    return Optional.of(
        new FuzzedJob.Fixture(
            Location.nameOf(file, options.project()),
            "- " + Yaml.mapping(step),
            intake.replay().emptyFixture()));
  }

  /** Of several variables with a partition's value, the one that has its column's name. */
  private String asVariable(String column, String value) {
    return new TreeMap<>(spec.variables().values())
        .entrySet().stream()
            .filter(variable -> variable.getValue().equals(value))
            .map(Map.Entry::getKey)
            .min(Comparator.comparing(variable -> !variable.equals(column)))
            .map(variable -> "${" + variable + "}")
            .orElse(value);
  }

  /** A filter may take a secret from the command line. What the spec itself says is none. */
  private Secrets secrets() {
    Map<String, String> standIns = new HashMap<>(spec.hidden().standIns());
    standIns.keySet().retainAll(options.variables().values());
    standIns.keySet().retainAll(documents.literals());
    return new Secrets(standIns);
  }
}
