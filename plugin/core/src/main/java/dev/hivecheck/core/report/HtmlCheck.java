package dev.hivecheck.core.report;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.RowFiles;
import dev.hivecheck.core.result.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** What the templates show of one check. {@code folder} is where the page lies. */
record HtmlCheck(CheckResult check, Path folder) {
  private static final int MAX_CAUSE_WIDTH = 300;
  private static final int MAX_NAMED = 4;
  private static final int MAX_LINKED = 10;

  record Link(String before, String text, String href) {}

  Status status() {
    return check.status();
  }

  String anchor() {
    return check.info().id();
  }

  String href() {
    return HtmlReport.fragment(anchor());
  }

  String id() {
    return Words.printable(check.info().id());
  }

  String about() {
    return Words.printable(
        Stream.concat(
                Stream.of(check.info().at().brief(), Words.seconds(check.time())),
                check.method().map(name -> name + " method").stream())
            .collect(joining(" · ")));
  }

  Optional<String> extent() {
    return check.findings().map(CheckText::extent);
  }

  Optional<String> share() {
    return check
        .findings()
        .filter(found -> found.differingRows() > 0)
        .map(found -> Words.number(found.differingRows()) + " of " + Words.number(found.rows()));
  }

  /** For the index: its message, or else each kind of difference with its entries. */
  List<String> causes() {
    Stream<String> kinds =
        check.findings().stream()
            .flatMap(
                found -> check.ownKinds().stream().map(kind -> kind + ": " + cause(kind, found)));
    return Stream.concat(check.message().stream().flatMap(String::lines).limit(1), kinds)
        .map(cause -> Words.printable(StringUtils.abbreviate(cause, "…", MAX_CAUSE_WIDTH)))
        .toList();
  }

  private static String cause(Kind kind, Findings found) {
    List<Evidence> groups = found.evidence(kind);
    if (kind == Kind.EMPTY) {
      return groups.get(0).examples().get(0).detail().orElse("");
    }
    return groups.stream().anyMatch(group -> group.entry().isPresent())
        ? CheckText.entries(groups, MAX_NAMED)
        : Words.count(found.differences().getOrDefault(kind, 0L), "row");
  }

  Optional<Link> repeat() {
    return check
        .repeat()
        .map(
            told ->
                new Link(
                    CheckText.beforeRepeated(check),
                    Words.printable(told.of()),
                    HtmlReport.fragment(told.of())));
  }

  boolean onlyRepeats() {
    return check.onlyRepeats();
  }

  List<String> lines() {
    Optional<String> headline =
        check
            .findings()
            .filter(found -> check.message().isEmpty())
            .map(
                found ->
                    found.differingRows() > 0
                        ? CheckText.headline(check, found)
                        : CheckText.extent(found));
    return Stream.of(
            check.message(),
            headline,
            check.findings().flatMap(Findings::note),
            check.provenance().map(CheckText::provenance))
        .flatMap(Optional::stream)
        .map(Words::printable)
        .toList();
  }

  /** To the columns that differ, or else to the table. */
  List<Link> lineage() {
    String table = check.info().subject().qualifiedTable();
    List<Link> columns =
        check.findings().stream()
            .flatMap(found -> found.differingColumns().stream())
            .map(column -> lineage(column, table + "." + column))
            .toList();
    return columns.isEmpty() || columns.size() > MAX_LINKED
        ? List.of(lineage(table, table))
        : columns;
  }

  private static Link lineage(String text, String name) {
    return new Link("", Words.printable(text), "lineage.html" + HtmlReport.fragment(name));
  }

  Optional<Link> sheet() {
    return check.rowFiles().flatMap(RowFiles::sheet).map(this::file);
  }

  Optional<Link> query() {
    return check.rowFiles().map(files -> file(files.script()));
  }

  private Link file(Path file) {
    String path = FilenameUtils.separatorsToUnix(folder.relativize(file).toString());
    return new Link("", file.toFile().getName(), path);
  }

  List<HtmlEvidence.OfKind> kinds() {
    return check.findings().stream()
        .flatMap(found -> check.ownKinds().stream().map(kind -> HtmlEvidence.of(kind, found)))
        .toList();
  }

  Optional<HtmlEvidence.Listing> listing() {
    return HtmlEvidence.listing(check);
  }
}
