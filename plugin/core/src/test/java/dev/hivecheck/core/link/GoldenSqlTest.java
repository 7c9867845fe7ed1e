package dev.hivecheck.core.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Precautions;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.suite.Spec;
import dev.hivecheck.core.suite.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every query, by both methods, against its text in {@code src/test/resources/queries}. */
class GoldenSqlTest {
  private static final Path GOLDEN = Path.of("src/test/resources/queries");

  /** Patterns run to thousands of characters, so the files pin the long ones by a digest. */
  private static final Pattern STRING = Pattern.compile("'(?:[^'\\\\]++|\\\\.)*+'");

  private static final int LONGEST_PATTERN = 120;

  private static final String[] COLUMNS = {
    "id bigint",
    "j string",
    "m map<string,string>",
    "counts map<string,bigint>",
    "s struct<a:int,b:string>",
    "tags array<string>",
    "price decimal(10,2)",
    "at timestamp",
    "ok boolean",
    "country char(2)",
    "dt string"
  };

  private static final Map<String, Precautions> PRECAUTIONS =
      Map.of(
          "not_vectorised", new Precautions(true, false, true, List.of()),
          "constrained", new Precautions(false, true, true, List.of()),
          "needs_optimiser", new Precautions(true, false, false, List.of()));

  static Stream<Arguments> cases() {
    return Suite.read(new Suite.Request(GOLDEN, GOLDEN, Map.of(), Suite.Use.EMBEDDED))
        .specs()
        .get(0)
        .entries()
        .stream()
        .flatMap(
            entry ->
                Stream.of(new Method.Udf("", true), new Method.BuiltIns(1_000, true))
                    .map(
                        method ->
                            Arguments.of(
                                method.name() + "/" + entry.table().name() + ".sql",
                                method,
                                entry)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void theTextIsAsReviewed(String file, Method method, Spec.Entry entry) {
    String actual =
        STRING.matcher(String.join("\n", script(method, entry))).replaceAll(GoldenSqlTest::shorten);
    ProjectFiles.write(Path.of("target/queries", file), actual.getBytes(UTF_8));
    assertThat(GOLDEN.resolve(file))
        .as("if the change is meant, copy it from target/queries")
        .content(UTF_8)
        .isEqualTo(actual);
  }

  private static List<String> script(Method method, Spec.Entry entry) {
    Table table =
        Table.of(
            entry.table(),
            entry.checks(),
            relation ->
                Selection.of(
                    relation,
                    Specs.schema(relation.table(), COLUMNS),
                    PRECAUTIONS.getOrDefault(relation.table().table(), Precautions.NONE)),
            method);
    List<Probe> probes = entry.checks().stream().map(check -> check.plan(table)).toList();
    Map<Surveyor, List<Probe>> groups =
        probes.stream()
            .collect(
                groupingBy(
                    probe ->
                        probes.stream()
                            .map(Probe::surveyor)
                            .filter(other -> other.alsoRuns(probe.surveyor()))
                            .findFirst()
                            .orElse(probe.surveyor()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Set<String> queries = new LinkedHashSet<>();
    groups.forEach((surveyor, group) -> queries.addAll(surveyor.queries(table, group)));
    if (table.origin().isPresent()) {
      queries.add(Linking.of(method).joinSql(LinkProbe.among(probes)));
    }
    List<String> script = new ArrayList<>(queries.stream().map(query -> query + ";\n").toList());
    Tally found = new Tally();
    found.add(
        Sample.of(table.key().stream().map(column -> Cell.string("7")).toList(), List.of()), 1);
    for (int i = 0; i < probes.size(); i++) {
      script.add(
          "-- The rows of "
              + entry.checks().get(i).heading().id()
              + "\n"
              + probes.get(i).rowsQuery(table, probes, found)
              + ";\n");
    }
    return script;
  }

  private static String shorten(MatchResult match) {
    String string = match.group();
    boolean isLongPattern = string.length() > LONGEST_PATTERN && string.contains("*+");
    return Matcher.quoteReplacement(
        isLongPattern ? "<pattern " + HexFormat.of().toHexDigits(Digest.of(string)) + ">" : string);
  }
}
