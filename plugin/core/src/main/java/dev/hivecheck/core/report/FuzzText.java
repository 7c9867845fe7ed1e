package dev.hivecheck.core.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.FuzzedJob;
import dev.hivecheck.core.spec.Trap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What {@code fuzz} found, in lines of plain text. */
public final class FuzzText {
  private static final int MAX_COLUMNS = 8;
  private static final int MAX_FILES = 3;
  private static final int MAX_DIFFERENCES = 2;
  private static final int MAX_DOCUMENT_WIDTH = 300;

  private FuzzText() {}

  public static void print(FuzzedJob job, Console console) {
    List<String> lines = new ArrayList<>(about(job));
    if (job.verdict() instanceof FuzzedJob.Fed fed) {
      for (FuzzedJob.Failure failure : fed.failures()) {
        lines.add(failure.trap() + "  " + CheckText.oneLine(headline(failure)));
        details(failure).forEach(line -> lines.add("  " + line));
      }
      fed.fixture()
          .ifPresent(
              fixture -> lines.addAll(List.of(adoption(job, fixture), "  " + fixture.load())));
    }
    Console.Level level = CheckText.level(job.status());
    console.say(
        level,
        "%s %s  %s  (%s)"
            .formatted(
                word(job), CheckText.oneLine(name(job)), extent(job), job.info().at().brief()));
    lines.forEach(line -> console.say(level, "  " + line));
  }

  static String word(FuzzedJob job) {
    return job.verdict() instanceof FuzzedJob.Unfed ? "NOT FED" : CheckText.word(job.status());
  }

  static String name(FuzzedJob job) {
    return job.name() + job.info().iteration().suffix();
  }

  /** As in "fails 2 of 40 traps, in 312 documents". */
  static String extent(FuzzedJob job) {
    if (!(job.verdict() instanceof FuzzedJob.Fed fed)) {
      return "no trap was tried";
    } else if (fed.passed().isEmpty()) {
      return "fails a plain document, so no trap was tried";
    }
    long traps = fed.passed().size() + fed.failures().size() - 1L;
    return (fed.failures().isEmpty() ? "" : "fails " + fed.failures().size() + " of ")
        + Words.count(traps, "trap")
        + ", in "
        + Words.count(fed.documents(), "document");
  }

  /** Why it has no verdict, or what its verdict leaves out. */
  static List<String> about(FuzzedJob job) {
    if (job.verdict() instanceof FuzzedJob.Fed fed) {
      List<String> lines = new ArrayList<>();
      if (!fed.unjudged().isEmpty()) {
        lines.add(
            "some documents gave no row to compare, and are not judged: " + names(fed.unjudged()));
      }
      if (!fed.skipped().isEmpty()) {
        lines.add("turned off by the spec: " + names(fed.skipped()));
      }
      return lines;
    }
    String why =
        job.verdict() instanceof FuzzedJob.Unfed unfed
            ? unfed.reason()
            : ((FuzzedJob.Erred) job.verdict()).message();
    return why.lines().toList();
  }

  static String names(List<Trap> traps) {
    return traps.stream().map(Trap::toString).collect(joining(", "));
  }

  /** The trap, the columns that it spoils, and the lines that write those. */
  static String headline(FuzzedJob.Failure failure) {
    return failure.trap().description()
        + (failure.columns().isEmpty() ? "" : ", in " + Words.list(failure.columns(), MAX_COLUMNS))
        + (failure.writtenBy().isEmpty()
            ? ""
            : "; written by " + Words.list(lines(failure), MAX_FILES));
  }

  /** As in {@code orders.hql:7,9}, once for each file. */
  static List<String> lines(FuzzedJob.Failure failure) {
    return failure.writtenBy().stream()
        .collect(
            groupingBy(
                Location::file,
                LinkedHashMap::new,
                Collectors.mapping(line -> String.valueOf(line.line()), toList())))
        .entrySet()
        .stream()
        .map(
            file -> file.getKey() + ":" + Words.list(file.getValue(), MAX_COLUMNS).replace(" ", ""))
        .toList();
  }

  /** What went wrong with the smallest document. */
  static List<String> differences(FuzzedJob.Failure failure) {
    return Stream.concat(
            failure.error().stream(),
            failure.evidence().stream()
                .map(CheckText::difference)
                .distinct()
                .limit(MAX_DIFFERENCES))
        .map(CheckText::oneLine)
        .toList();
  }

  static List<String> details(FuzzedJob.Failure failure) {
    return Stream.concat(
            differences(failure).stream(),
            failure.document().stream()
                .map(row -> StringUtils.abbreviateMiddle(row, "…", MAX_DOCUMENT_WIDTH)))
        .toList();
  }

  static String adoption(FuzzedJob job, FuzzedJob.Fixture fixture) {
    return "to keep these documents, copy %s beside %s, and put this into its \"setup\", %s:"
        .formatted(
            fixture.file(),
            job.info().at().file(),
            fixture
                .replaces()
                .map(step -> "in place of line " + step.line())
                .orElse("before the job"));
  }
}
