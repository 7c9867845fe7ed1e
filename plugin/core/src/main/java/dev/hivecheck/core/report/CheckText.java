package dev.hivecheck.core.report;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.Judge;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.Tolerance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A check's verdict in lines of plain text. */
public final class CheckText {
  private static final int MAX_LINES_PER_KIND = 3;
  private static final int MAX_FED = 5;
  private static final int MAX_NAMED = 5;
  private static final int MAX_VALUE_WIDTH = 70;
  private static final int MAX_ENTRY_WIDTH = 40;

  private CheckText() {}

  public static void print(CheckResult check, Console console) {
    Console.Level level = level(check.status());
    console.say(level, title(check));
    details(check).forEach(line -> console.say(level, "  " + line));
  }

  public static Console.Level level(Status status) {
    return switch (status) {
      case PASSED -> Console.Level.INFO;
      case WARNED -> Console.Level.WARN;
      case FAILED, ERROR -> Console.Level.ERROR;
    };
  }

  static String word(Status status) {
    return switch (status) {
      case PASSED -> "PASS";
      case WARNED -> "WARN";
      case FAILED -> "FAIL";
      case ERROR -> "ERROR";
    };
  }

  static String title(CheckResult check) {
    return word(check.status())
        + " "
        + oneLine(check.info().id())
        + "  "
        + (check.status() == Status.PASSED
            ? check.findings().map(CheckText::extent).orElse("")
                + "  "
                + Words.seconds(check.time())
            : "(" + check.info().at().brief() + ")");
  }

  /** The one line that says most of why a check has not passed. */
  static String gist(CheckResult check) {
    Stream<String> evidence =
        check.findings().stream()
            .flatMap(
                found ->
                    found.differences().keySet().stream()
                        .sorted(Comparator.comparing(kind -> kind != Kind.EMPTY))
                        .flatMap(kind -> linesOf(kind, found).stream()));
    return Stream.of(
            check.message().stream().flatMap(String::lines), evidence, details(check).stream())
        .flatMap(lines -> lines)
        .findFirst()
        .orElse("");
  }

  static String extent(Findings found) {
    return Words.count(found.rows(), "row")
        + (found.entries().isPresent()
            ? ", " + Words.count(found.entries().getAsLong(), "entry")
            : "")
        + leftOut(found)
        + found.checksums().map(sums -> ", checksum " + hex(sums.source())).orElse("");
  }

  private static String leftOut(Findings found) {
    return found.leftOut().isPresent()
        ? ", " + Words.number(found.leftOut().getAsLong()) + " left out by filters"
        : "";
  }

  /** The lines under the title: none for a check that passed. */
  static List<String> details(CheckResult check) {
    if (check.onlyRepeats()) {
      return List.of(oneLine(repeated(check).orElseThrow()));
    }
    List<String> lines = new ArrayList<>(check.message().stream().flatMap(String::lines).toList());
    if (check.status() != Status.PASSED && check.findings().isPresent()) {
      Findings found = check.findings().get();
      if (found.differingRows() > 0 && check.message().isEmpty()) {
        lines.add(headline(check, found));
      }
      check.ownKinds().forEach(kind -> lines.addAll(linesOf(kind, found)));
      repeated(check).map(CheckText::oneLine).ifPresent(lines::add);
      found.note().map(CheckText::oneLine).ifPresent(lines::add);
    }
    check.provenance().map(CheckText::provenance).ifPresent(lines::add);
    check
        .rowFiles()
        .ifPresent(
            files -> lines.add("to see the rows: " + files.sheetName().orElse(files.scriptName())));
    return lines;
  }

  private static Optional<String> repeated(CheckResult check) {
    return check.repeat().map(told -> beforeRepeated(check) + told.of());
  }

  /** The words before the id of the check that has told of the same rows. */
  static String beforeRepeated(CheckResult check) {
    return (check.onlyRepeats() ? "only" : "also") + " for the rows that are reported under ";
  }

  public static String provenance(Provenance known) {
    List<String> fed = known.feeds();
    String writers =
        known.writtenBy().isEmpty()
            ? ""
            : "written by "
                + Words.list(known.writtenBy().stream().map(Location::toString).toList());
    String feeds =
        fed.stream()
            .limit(MAX_FED)
            .collect(
                joining(
                    ", ",
                    "feeds ",
                    fed.size() > MAX_FED ? " and " + (fed.size() - MAX_FED) + " more" : ""));
    return Stream.of(writers, fed.isEmpty() ? "" : feeds)
        .filter(part -> !part.isEmpty())
        .collect(joining("; "));
  }

  static String headline(CheckResult check, Findings found) {
    Tolerance tolerance = check.info().leniency().tolerance();
    return "%s of %s %s"
            .formatted(
                Words.number(found.differingRows()),
                Words.count(found.rows(), "row"),
                found.differingRows() == 1 ? "differs" : "differ")
        + (tolerance.equals(Tolerance.NONE) ? "" : " (tolerated: " + tolerance + ")")
        + leftOut(found)
        + found
            .checksums()
            .map(
                sums ->
                    "; checksum %s (%s), %s (%s)"
                        .formatted(
                            hex(sums.source()),
                            sums.sourceName(),
                            hex(sums.target()),
                            sums.targetName()))
            .orElse("");
  }

  private static List<String> linesOf(Kind kind, Findings found) {
    List<Evidence> groups = found.evidence(kind);
    String target = found.checksums().map(Measurement.Checksums::targetName).orElse("table");
    List<String> lines =
        new ArrayList<>(
            groups.stream()
                .limit(MAX_LINES_PER_KIND)
                .map(group -> oneLine(line(group, target)))
                .toList());
    if (groups.size() > MAX_LINES_PER_KIND) {
      long all = found.differences().getOrDefault(kind, 0L);
      String rest =
          kind == Kind.EMPTY
              ? "more: " + Words.number(all)
              : moreEntries(groups, MAX_LINES_PER_KIND, MAX_NAMED) + "; " + Words.count(all, "row");
      lines.add(oneLine(kind + "  … and " + rest + " in all"));
    }
    return lines;
  }

  /** All of a kind's groups but the first, as in "2 more entries: price (5), sku (1)". */
  static String moreEntries(List<Evidence> groups, int first, int named) {
    return (groups.size() == Judge.MAX_ENTRIES ? "at least " : "")
        + Words.count(groups.size() - first, "more entry")
        + ": "
        + entries(groups.subList(first, groups.size()), named);
  }

  /** Each with its rows. */
  static String entries(List<Evidence> groups, int named) {
    return groups.stream()
        .limit(named)
        .map(
            group ->
                StringUtils.abbreviate(entry(group), "…", MAX_ENTRY_WIDTH)
                    + " ("
                    + Words.number(group.rows())
                    + ")")
        .collect(joining(", ", "", groups.size() > named ? ", …" : ""));
  }

  static String entry(Evidence group) {
    return group.entry().map(CheckText::entry).orElse("");
  }

  /** In quotes where it could not be seen without them. */
  static String entry(String name) {
    return name.matches("\\S(.*\\S)?") ? name : Words.quoted(name);
  }

  private static String line(Evidence group, String target) {
    Evidence.Example example = group.examples().get(0);
    if (group.kind() == Kind.EMPTY) {
      return "empty  " + example.detail().orElse("");
    }

    String key =
        example.key().isEmpty()
            ? ""
            : (group.rows() > 1 ? ", such as " : ", ") + Evidence.text(example.key());
    return kindAndEntry(group)
        + Words.count(group.rows(), "row")
        + key
        + ": "
        + sentence(group.kind(), example, target);
  }

  /** The same for one document. Only a row that is missing or extra needs its key. */
  static String difference(Evidence group) {
    Evidence.Example example = group.examples().get(0);
    boolean needsKey = group.entry().isEmpty() && !example.key().isEmpty();
    return kindAndEntry(group)
        + (needsKey ? Evidence.text(example.key()) + ": " : "")
        + sentence(group.kind(), example, "table");
  }

  private static String kindAndEntry(Evidence group) {
    return group.kind() + "  " + group.entry().map(name -> entry(name) + "  ").orElse("");
  }

  private static String sentence(Kind kind, Evidence.Example example, String target) {
    int focus =
        Excerpt.firstDifference(
            example.expected().map(Evidence.Shown::display).orElse(""),
            example.actual().map(Evidence.Shown::display).orElse(""));
    String expected = example.expected().map(value -> value(value, focus)).orElse("it");
    String actual = example.actual().map(value -> value(value, focus)).orElse("it");
    if (example.original().isPresent()) {
      String original = value(example.original().get(), 0);
      return example
          .detail()
          .map(
              reason ->
                  original
                      + " is "
                      + reason
                      + (example.actual().isPresent() ? "; the column has " + actual : ""))
          .orElse(original + " should become " + expected + ", and became " + actual);
    }
    return switch (kind) {
      case MISSING_KEY, DROPPED_NULL -> expected + " is not in the " + target;
      case EXTRA_KEY -> actual + " is not in the JSON";
      case DIFFERENT_VALUE, ROUNDED -> expected + " became " + actual;
      case DUPLICATE_JSON_KEY -> "the JSON gives one key two values";
      case INVALID_JSON -> expected + " is not JSON: " + example.detail().orElse("");
      case NOT_AN_OBJECT -> expected + " is " + example.detail().orElse("");
      case MISSING_ROW ->
          example.expected().map(row -> expected).orElse("the source's row")
              + " is not in the table";
      case EXTRA_ROW ->
          example.actual().map(row -> actual).orElse("the table's row") + " is not in the source";
      default -> example.detail().orElse("");
    };
  }

  /** A value cut to fit a line, around the place where the two sides part. */
  private static String value(Evidence.Shown value, int focus) {
    if (value.text().isEmpty()) {
      return value.display();
    }
    String text =
        StringUtils.abbreviate(
            value.display(),
            "…",
            focus < MAX_VALUE_WIDTH - 10 ? 0 : focus - MAX_VALUE_WIDTH / 2,
            MAX_VALUE_WIDTH);
    return value.type().equals("string") ? Words.quoted(text) : text;
  }

  static String hex(long checksum) {
    return HexFormat.of().toHexDigits(checksum);
  }

  /** So that a name or a value cannot forge a line of the log. */
  static String oneLine(String text) {
    return text.replace("\n", "\\n");
  }

  /** As in "5 checks: 3 passed, 2 failed". */
  public static String summary(RunResult run) {
    return Words.count(run.checks().size(), "check")
        + ": "
        + counts(run.checks().stream().map(CheckResult::status).toList());
  }

  static String counts(List<Status> statuses) {
    return Stream.of(Status.values())
        .filter(statuses::contains)
        .map(
            status ->
                Words.number(Collections.frequency(statuses, status))
                    + " "
                    + (status == Status.ERROR ? "in error" : status))
        .collect(joining(", "));
  }
}
