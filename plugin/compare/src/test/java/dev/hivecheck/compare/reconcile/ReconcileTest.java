package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Completeness;
import dev.hivecheck.compare.Documents;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFigures;
import dev.hivecheck.compare.Rows;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.SharedKey;
import dev.hivecheck.compare.tally.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReconcileTest {
  private static final DataType TEXT = DataType.parse("string");
  private static final DataType NUMBER = DataType.parse("bigint");
  private static final DataType TEXT_MAP = DataType.parse("map<string,string>");

  private static ReconcileRule rule(String each, String keyPath, PairRule pair, DataType... types) {
    List<ReconcileRule.KeyPart> key =
        Stream.ofNullable(keyPath)
            .map(path -> new ReconcileRule.KeyPart("id", NUMBER, column(path)))
            .toList();
    return ReconcileRule.decode(
        new ReconcileRule(key, Rows.each(each), pair.expected(), List.of(types), pair.allowed())
            .encode());
  }

  private static PairRule columns(String... paths) {
    return Rows.columns(
        "$", null, Stream.of(paths).map(ReconcileTest::column).toArray(ColumnRule[]::new));
  }

  private static ColumnRule column(String path) {
    return ColumnRule.of(path, JsonPath.parse(path));
  }

  static Totals match(ReconcileRule rule, List<byte[]> documents, List<List<Cell>> rows) {
    Candidates maker = new Candidates(List.of(rule));
    RowMatcher matcher = new RowMatcher(List.of(rule));
    Stream.concat(
            documents.stream()
                .flatMap(json -> maker.ofSource(List.of(new Bytes()), List.of(json)).stream()),
            rows.stream().map(row -> maker.ofTarget(List.of(Packed.of(row)))))
        .sorted(Candidate.ORDER)
        .forEach(candidate -> matcher.accept(candidate, 1));
    return matcher.finish().get(0);
  }

  static List<Object> sum(ReconcileRule rule, byte[] json, boolean fast) {
    RowFigures figures =
        new SideChecksum(rule, true, fast).check(new Bytes(), json, 0, json.length);
    return List.of(
        figures.sourceDigest(),
        figures.rows(),
        figures.entries(),
        figures.bucket(),
        figures.foundPaths());
  }

  static long sumOfTarget(ReconcileRule rule, List<Cell> row) {
    return new SideChecksum(rule, false).check(Packed.of(row), new byte[0], 0, 0).targetDigest();
  }

  @Property(seed = "10", tries = 20_000)
  void theFastSumAgreesAndEqualSumsMeanEqualRows(@ForAll Random random) {
    Documents documents = new Documents(random);
    Documents.Pair pair = documents.pair();
    String json = "{\"id\":7,\"items\":[{\"m\":" + pair.json() + ", \"n\":1.50}]}";
    byte[] bytes = random.nextInt(4) == 0 ? json.getBytes(UTF_8) : documents.damage(json);
    boolean each = random.nextBoolean();
    String element = each ? "@" : "$.items[0]";
    boolean map = random.nextBoolean();
    PairRule ofMap =
        new PairRule(
            0,
            new Expected.JsonObject(
                JsonPath.parse(element + ".m"), Set.of(documents.text()), false),
            random.nextBoolean() ? Set.of() : Set.of(Kind.DROPPED_NULL));
    ReconcileRule rule =
        map
            ? rule(each ? "$.items" : null, "$.id", ofMap, TEXT_MAP)
            : rule(
                each ? "$.items" : null,
                "$.id",
                columns(element + ".m", element + ".n"),
                TEXT,
                NUMBER);
    Cell id = Cell.scalar(CellType.NUMBER, "7");
    List<Cell> row =
        map
            ? List.of(id, Rows.map(pair.map()))
            : List.of(id, Cell.string(pair.json().strip()), Cell.scalar(CellType.NUMBER, "1.5"));

    List<Object> sum = sum(rule, bytes, true);

    assertThat(sum).as(new String(bytes, UTF_8)).isEqualTo(sum(rule, bytes, false));
    if (sum.get(0).equals(sumOfTarget(rule, row))) {
      Totals joined = match(rule, List.of(bytes), List.of(row));
      assertThat(List.of(joined.tally().differingRows(), joined.rows(), joined.entries()))
          .isEqualTo(List.of(0L, sum.get(1), sum.get(2)));
    }
  }

  @Property(seed = "13", tries = 10_000)
  void theFastSumAgreesWhereTheWholeDocumentIsTheMap(@ForAll Random random) {
    Documents documents = new Documents(random);
    String json = documents.pair().json();
    byte[] bytes = random.nextInt(4) == 0 ? json.getBytes(UTF_8) : documents.damage(json);
    ReconcileRule rule = rule(null, null, Rows.rule("$", Set.of(documents.text())), TEXT_MAP);

    assertThat(sum(rule, bytes, true))
        .as(new String(bytes, UTF_8))
        .isEqualTo(sum(rule, bytes, false));
  }

  @Test
  void theDigestKeepsApartWhatConcatenationWouldNot() {
    ReconcileRule rule = rule(null, null, columns("$.a", "$.b"), TEXT, TEXT);
    Stream<List<String>> rows =
        Stream.of(
            List.of("ab", "c"),
            List.of("a", "bc"),
            List.of("c", "ab"),
            Arrays.asList(null, ""),
            Arrays.asList("", null),
            List.of("", ""),
            Arrays.asList(null, null));
    List<Long> digests =
        rows.map(row -> sumOfTarget(rule, row.stream().map(Cell::string).toList())).toList();

    assertThat(digests).doesNotHaveDuplicates();
    assertThat(digests.subList(0, 6))
        .as("a row twice is not no row")
        .noneMatch(digest -> 2 * digest == 0);
  }

  @Test
  void aNumberLeavesAStringTheOnlyTextThatEqualsIt() {
    List<byte[]> documents =
        Stream.of("{\"v\":1.5}", "{\"v\":\"1.5\"}").map(json -> json.getBytes(UTF_8)).toList();
    Totals totals =
        match(
            rule(null, null, columns("$.v"), TEXT),
            documents,
            List.of(List.of(Cell.string("1.5")), List.of(Cell.string("1.50"))));

    assertThat(totals.tally().differingRows()).isZero();
    assertThat(totals.source()).isEqualTo(totals.target());
  }

  @Property(seed = "14", tries = 5)
  void rowsThatShareOneKeyBlameJustTheColumnsThatChanged(@ForAll Random random) {
    List<byte[]> documents = new ArrayList<>();
    List<List<Cell>> rows = new ArrayList<>();
    Map<String, Long> planted = new HashMap<>();
    for (int row = 0; row < 3_000; row++) {
      List<String> values =
          new ArrayList<>(List.of("eu", "shop" + row % 50, "user" + row, "day" + row / 50));
      documents.add(JsonWriter.write(values).getBytes(UTF_8));
      int column = random.nextInt(values.size());
      values.set(column, random.nextBoolean() ? null : "wrong");
      planted.merge("$[" + column + "]", 1L, Long::sum);
      rows.add(Stream.concat(Stream.of(Cell.NULL), values.stream().map(Cell::string)).toList());
    }

    Tally tally =
        match(
                rule(null, "$[9]", columns("$[0]", "$[1]", "$[2]", "$[3]"), TEXT, TEXT, TEXT, TEXT),
                documents,
                rows)
            .tally();

    assertThat(
            tally.groups(Kind.DIFFERENT_VALUE).stream()
                .collect(
                    toMap(
                        group -> group.samples().get(0).differences().get(0).entry(),
                        Tally.Group::rows)))
        .isEqualTo(planted);
    assertThat(tally.sharedKey().map(SharedKey::rows)).hasValue(3_000L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $ | {"id":1,"items":[{"v":"a","more":1}]}  | true  | 1
          $ | {"id":1,"items":[{"v":"a"}],"more":1}  | true  | 1
          @ | {"id":1,"items":[{"v":"a"}],"more":1}  | true  | 0
          $ | {"id":1,"items":[]}                    | false | 0
          $ | {"id":1}                               | false | 0
          $ | {"id":1,"items":[],"more":1}           | false | 1
          $ | [{"id":1,"items":[{"v":"a"}]}]         | false | 1
          @ | {"id":1,"Items":[{"v":"a"}]}           | false | 1
          @ | {"id":1,"items":[],"more":1}           | false | 0
          """)
  void completeAccountsForEachElementAndForDocumentsWithNone(
      String path, String json, boolean hasRow, long lost) {
    PairRule pair =
        Rows.columns(
            path,
            new Completeness(List.of(JsonPath.parse("$.id"), JsonPath.parse("$.items")), 1),
            column("@.v"));
    ReconcileRule rule = rule("$.items", "$.id", pair, TEXT);
    List<Cell> row = List.of(Cell.scalar(CellType.NUMBER, "1"), Cell.string("a"));

    Totals joined = match(rule, List.of(json.getBytes(UTF_8)), hasRow ? List.of(row) : List.of());

    assertThat(joined.tally().rowsByKind())
        .isEqualTo(lost == 0 ? Map.of() : Map.of(Kind.MISSING_KEY, lost));
    assertThat(
            sum(rule, json.getBytes(UTF_8), true)
                .get(0)
                .equals(hasRow ? sumOfTarget(rule, row) : 0L))
        .isEqualTo(lost == 0);
  }

  @Test
  void rowsThatShareOneKeyAreAllCounted() {
    int rows = 3 * SharedKey.MAX_UNEQUAL_ROWS;
    List<byte[]> documents =
        IntStream.range(0, rows).mapToObj(i -> ("{\"v\":" + i + "}").getBytes(UTF_8)).toList();
    List<List<Cell>> changed =
        IntStream.range(0, rows).mapToObj(i -> List.of(Cell.NULL, Cell.string("x" + i))).toList();

    assertThat(
            match(rule(null, "$.id", columns("$.v"), TEXT), documents, changed)
                .tally()
                .rowsByKind())
        .isEqualTo(Map.of(Kind.DIFFERENT_VALUE, (long) rows));
  }
}
