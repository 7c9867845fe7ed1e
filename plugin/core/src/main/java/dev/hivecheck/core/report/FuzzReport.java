package dev.hivecheck.core.report;

import dev.hivecheck.core.common.Templates;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Trap;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The reports of {@code fuzz}. To CI and to programs, each trap of each job is a check. */
public final class FuzzReport {
  private FuzzReport() {}

  /** {@code message} is what kept the run as a whole from a verdict. */
  public static RunResult asRun(
      List<FuzzedJob> jobs, Optional<String> server, Optional<String> message) {
    return new RunResult(
        server, Map.of(), jobs.stream().flatMap(FuzzReport::checks).toList(), message);
  }

  private static Stream<CheckResult> checks(FuzzedJob job) {
    if (!(job.verdict() instanceof FuzzedJob.Fed fed)) {
      String why = String.join("\n", FuzzText.about(job));
      return Stream.of(
          check(
              job,
              Trap.PLAIN,
              job.status(),
              Optional.of(job.status() == Status.WARNED ? "not fed: " + why : why)));
    }
    Map<Trap, CheckResult> checks = new TreeMap<>();
    fed.passed()
        .forEach(trap -> checks.put(trap, check(job, trap, Status.PASSED, Optional.empty())));
    for (FuzzedJob.Failure failure : fed.failures()) {
      String message =
          FuzzText.headline(failure) + "\n" + String.join("\n", FuzzText.details(failure));
      checks.put(
          failure.trap(), check(job, failure.trap(), failure.status(), Optional.of(message)));
    }
    return checks.values().stream();
  }

  /** The traps share their runs, so all the time is put down to the plain document. */
  private static CheckResult check(
      FuzzedJob job, Trap trap, Status status, Optional<String> message) {
    CheckInfo first = job.info();
    return new CheckResult(
        new CheckInfo(
            job.name() + ":" + trap,
            first.iteration(),
            first.at(),
            first.leniency(),
            first.subject()),
        status,
        Optional.empty(),
        trap == Trap.PLAIN ? job.time() : Duration.ZERO,
        message,
        Optional.empty());
  }

  /** {@code report.html}, with a section for each job, the worst first. */
  public static byte[] page(List<FuzzedJob> jobs, RunResult run, String seed) {
    Map<String, Object> page =
        HtmlReport.frame(
            run,
            Words.count(jobs.size(), "job") + ", " + CheckText.summary(run),
            run.server().map(server -> server + " · ").orElse("") + "seed " + seed);
    page.put(
        "jobs",
        jobs.stream()
            .sorted(Comparator.comparing(FuzzedJob::status).reversed())
            .map(FuzzReport::section)
            .toList());
    return Templates.render(FuzzReport.class, "fuzz", page);
  }

  private static Map<String, Object> section(FuzzedJob job) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("status", job.status().toString());
    fields.put(
        "word",
        job.verdict() instanceof FuzzedJob.Unfed ? FuzzText.word(job) : job.status().toString());
    fields.put("name", Words.printable(FuzzText.name(job)));
    fields.put(
        "about",
        Words.printable(
            String.join(
                " · ", FuzzText.extent(job), job.info().at().brief(), Words.seconds(job.time()))));
    fields.put("lines", FuzzText.about(job).stream().map(Words::printable).toList());
    if (job.verdict() instanceof FuzzedJob.Fed fed) {
      fields.put("failures", fed.failures().stream().map(FuzzReport::row).toList());
      fields.put("passed", FuzzText.names(fed.passed()));
      fields.put(
          "fixture",
          fed.fixture().stream()
              .map(
                  fixture ->
                      Map.of(
                          "how",
                          Words.printable(FuzzText.adoption(job, fixture)),
                          "load",
                          Words.printable(fixture.load())))
              .toList());
    }
    return fields;
  }

  private static Map<String, Object> row(FuzzedJob.Failure failure) {
    return Map.of(
        "trap", failure.trap().toString(),
        "description", failure.trap().description(),
        "columns", Words.printable(Words.list(failure.columns())),
        "writtenBy", FuzzText.lines(failure).stream().map(Words::printable).toList(),
        "differences", FuzzText.differences(failure).stream().map(Words::printable).toList(),
        "document", failure.document().stream().map(Words::printable).toList());
  }
}
