package dev.hivecheck.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Disclosure;
import dev.hivecheck.core.result.Judge;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Iteration;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.sql.TableName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportsTest {
  @Provide
  Arbitrary<String> hostile() {
    return Arbitraries.of(
            "<b>",
            "]]>",
            "&",
            "\"",
            "\n::error::x",
            "\r",
            "\0",
            "\u001b",
            "\ud800",
            "\uffff",
            "😀",
            "%0A",
            "##[x]",
            "a")
        .list()
        .ofMaxSize(5)
        .map(parts -> String.join("", parts));
  }

  private static RunResult run(String text) {
    Tally tally = new Tally();
    tally.add(
        Sample.of(
            List.of(Cell.string(text)),
            List.of(
                Difference.inEntry(
                    Kind.DIFFERENT_VALUE,
                    text,
                    Excerpt.of("string", text, 0),
                    Excerpt.of("string", "x" + text, 0)))),
        1);
    CheckInfo info =
        new CheckInfo(
            "t:" + text,
            Iteration.ONCE,
            new Location("a,b.yaml", 3, 1),
            Specs.STRICT,
            new Subject(TableName.parse("t"), List.of()));
    CheckResult failed =
        new Judge("udf", new Disclosure(List.of("id"), Set.of(), true), found -> List.of("m"))
            .judge(
                info,
                new Measurement(1, OptionalLong.of(1), tally, Optional.empty(), 0, List.of()),
                Duration.ofMillis(1_234_500));
    return new RunResult(
        Optional.of("Hive"),
        Map.of("v", text),
        List.of(failed, CheckResult.error(info, Optional.empty(), Duration.ZERO, "no " + text)),
        Optional.empty());
  }

  @Property(seed = "1", tries = 200)
  void junitXmlHoldsAnyDataInAnyLocale(@ForAll("hostile") String text) throws Exception {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    byte[] xml;
    try {
      xml = JunitReport.render(run(text));
    } finally {
      Locale.setDefault(before);
    }
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml))
            .getDocumentElement();

    assertThat(Stream.of("tests", "failures", "errors", "skipped", "time").map(suite::getAttribute))
        .containsExactly("2", "1", "1", "0", "1234.500");
    assertThat(suite.getElementsByTagName("*").getLength()).isEqualTo(4);
  }

  @Property(seed = "2", tries = 200)
  void dataIsNeverMarkupOrACommand(@ForAll("hostile") String text) {
    RunResult run = run(text);

    assertThat(new String(HtmlReport.render(run, Path.of("")), UTF_8)).doesNotContain("<b>");
    assertThat(GitHub.summary(run)).doesNotContain("<b>");
    assertThat(GitHub.annotations(run, file -> "etl/" + file))
        .hasSize(2)
        .allSatisfy(
            line ->
                assertThat(line)
                    .startsWith("::error file=etl/a%2Cb.yaml,line=3,title=t%3A")
                    .doesNotContain("\n", "\r", "##["));
    assertThat(
            JsonReader.readValid(new String(JsonReport.render(run, "etl:orders"), UTF_8))
                .member("vars")
                .member("v")
                .text())
        .isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.html", "report.json", "lineage.html", "lineage.json"})
  void anotherToolsReportIsNeitherRemovedNorOverwritten(String name, @TempDir Path folder) {
    Reports reports = new Reports(folder, "etl:orders");
    ProjectFiles.write(folder.resolve(name), "{\"status\":\"theirs\"}".getBytes(UTF_8));

    reports.remove();
    reports.write(run("x"));
    assertThat(reports.lastChecks()).map(Reports.LastCheck::name).containsOnly("t:x");
    assertThat(folder.resolve("etl.orders/report.html")).exists();
    reports.remove();

    assertThat(ProjectFiles.find(folder, "json", "html", "xml"))
        .singleElement()
        .satisfies(file -> assertThat(file).hasContent("{\"status\":\"theirs\"}"));
  }

  @Test
  void anotherToolsPageInTheModulesOwnFolderIsNotOverwrittenEither(@TempDir Path folder) {
    List.of("lineage.html", "etl.orders/lineage.html")
        .forEach(name -> ProjectFiles.write(folder.resolve(name), "theirs".getBytes(UTF_8)));

    assertThatThrownBy(() -> new Reports(folder, "etl:orders").writeLineagePage(new byte[0]))
        .hasMessageContaining("is not hivecheck's");
    assertThat(folder.resolve("etl.orders/lineage.html")).hasContent("theirs");
  }

  @Test
  void modulesThatShareAFolderEachKeepTheirReportsAndNoneSpeaksForAll(@TempDir Path folder) {
    List<Reports> modules = List.of(new Reports(folder, "etl:a"), new Reports(folder, "etl:b"));
    for (int build = 0; build < 2; build++) {
      for (Reports module : modules) {
        module.remove();
        module.write(withRows(module, folder, module.module()));
      }

      assertThat(modules)
          .flatMap(Reports::lastChecks)
          .map(Reports.LastCheck::name)
          .containsOnly("t:etl:a", "t:etl:b");
      assertThat(folder.toFile().list()).containsExactlyInAnyOrder("etl.a", "etl.b", "sql", "rows");
      assertThat(folder.resolve("sql").toFile().list()).hasSize(2);
    }
  }

  @Test
  void theReportsOfFormatVersionOneAreRemoved(@TempDir Path folder) throws IOException {
    Files.copy(Path.of("src/test/resources/released/1/report.json"), folder.resolve("report.json"));

    new Reports(folder, "etl:orders").remove();

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void removesOnlyItsOwnFiles(@TempDir Path folder) {
    Reports reports = new Reports(folder, "etl:orders");
    ProjectFiles.write(folder.resolve("sql/mine.sql"), "SELECT 1".getBytes(UTF_8));
    reports.write(run("x"));

    assertThat(reports.rowFolder().add("dw.events:m", "", List.of(), folder).script())
        .hasFileName("dw.events.m.sql");
    assertThat(reports.rowFolder().add("t:../A", "", List.of(), folder).script())
        .hasParent(folder.resolve("sql"))
        .isNotEqualTo(reports.rowFolder().add("t:../a", "", List.of(), folder).script());
    reports.remove();
    assertThat(ProjectFiles.find(folder, "sql", "json", "html", "xml"))
        .containsExactly(folder.resolve("sql/mine.sql"));
  }

  private static RunResult withRows(Reports reports, Path project, String text) {
    RunResult run = run(text);
    CheckResult failed =
        run.checks()
            .get(0)
            .with(
                reports
                    .rowFolder()
                    .add("t:m", "SELECT 1", run.checks().get(0).listedRows(), project));
    return new RunResult(run.server(), run.variables(), List.of(failed), run.message());
  }

  @Test
  void aPagesLinksStillLeadToItsOwnRowsOnceItIsMovedAside(@TempDir Path folder) {
    for (String module : List.of("a", "b")) {
      Reports reports = new Reports(folder, module);
      reports.write(withRows(reports, folder, "href=\"sql/"));
      ProjectFiles.write(
          reports.folder().resolve("lineage.html"),
          "<title>hivecheck lineage</title>".getBytes(UTF_8));
    }

    List<Path> linked =
        Stream.of("a", "b")
            .map(folder::resolve)
            .flatMap(
                own ->
                    Pattern.compile("href=\"([^\"#]+)")
                        .matcher(ProjectFiles.readLeniently(own.resolve("report.html")))
                        .results()
                        .map(link -> own.resolve(link.group(1)).normalize()))
            .distinct()
            .toList();
    assertThat(linked).hasSize(6).allMatch(Files::exists);
  }

  @Test
  void somebodyElsesSpreadsheetIsNeitherRemovedNorOverwritten(@TempDir Path folder) {
    Path theirs = folder.resolve("rows/t.m.xlsx");
    ProjectFiles.write(theirs, "theirs".getBytes(UTF_8));
    Reports reports = new Reports(folder, "etl:orders");

    reports.write(withRows(reports, folder, "x"));
    assertThat(ProjectFiles.find(folder, "xlsx")).hasSize(2);
    reports.remove();

    assertThat(ProjectFiles.find(folder, "xlsx", "sql")).containsExactly(theirs);
    assertThat(theirs).hasContent("theirs");
  }

  @Property(seed = "3", tries = 100)
  void aSpreadsheetHasTheTextThatThePageShows(@ForAll("hostile") String text) throws Exception {
    String value = "=_x0041_" + text;
    Path file = Path.of("target/rows.xlsx");
    ProjectFiles.write(file, RowSheet.render(run(value).checks().get(0).listedRows()));
    Document strings =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(entry(file, "xl/sharedStrings.xml")));

    NodeList cells = strings.getElementsByTagName("t");
    Pattern escape = Pattern.compile("_x(\\p{XDigit}{4})_");
    assertThat(
            IntStream.range(0, cells.getLength())
                .mapToObj(
                    i ->
                        escape
                            .matcher(cells.item(i).getTextContent())
                            .replaceAll(
                                code -> Character.toString(Integer.parseInt(code.group(1), 16)))))
        .contains(MarkedValue.visible(value), "x" + MarkedValue.visible(value));
  }

  private static byte[] entry(Path file, String name) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.getInputStream(zip.getEntry(name)).readAllBytes();
    }
  }

  @Test
  void aRunThatTakesOverSomeResultsKeepsTheirRowsAlone(@TempDir Path folder) {
    Reports reports = new Reports(folder, "etl:orders");
    RunResult kept = withRows(reports, folder, "x");
    reports.rowFolder().add("t:mended", "", kept.checks().get(0).listedRows(), folder);

    reports.removeVerdicts();
    reports.write(kept);

    assertThat(ProjectFiles.find(folder, "xlsx", "sql"))
        .containsExactly(folder.resolve("rows/t.m.xlsx"), folder.resolve("sql/t.m.sql"));
  }
}
