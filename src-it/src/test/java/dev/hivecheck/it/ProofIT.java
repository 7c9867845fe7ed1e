package dev.hivecheck.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.scan.RowChecker;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.engine.Document;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.hive.proof.HiveProofs;
import dev.hivecheck.core.engine.hive.sql.HiveDialect;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Precautions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The SQL proof is sound: it proves no row that the comparator rejects. */
class ProofIT {
  private static final int ROWS = 12_000;

  static Stream<Arguments> rules() {
    return Stream.of(Release.values())
        .flatMap(
            release ->
                Stream.of(
                    Arguments.of(release, PairRule.PLAIN),
                    Arguments.of(
                        release,
                        new PairRule(
                            0,
                            new Expected.JsonObject(
                                JsonPath.ROOT, Set.of("a", "", "\u0001"), false),
                            Set.of(Kind.DROPPED_NULL))),
                    Arguments.of(
                        release,
                        new PairRule(
                            0,
                            new Expected.JsonObject(JsonPath.parse("$.p[1].q"), Set.of(), false),
                            Set.of()))));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void provesNoRowThatTheComparatorRejects(Release release, PairRule rule) {
    boolean wrapped = !rule.expected().path().steps().isEmpty();
    NearMisses source = new NearMisses(7);
    List<Pairs.Pair> pairs = Stream.generate(() -> source.next(wrapped)).limit(ROWS).toList();
    Layers layers =
        new Layers(
            HiveDialect.HIVE,
            "FROM "
                + release
                    .server()
                    .load("near_" + wrapped, TestHive.PAIR_COLUMNS, Pairs.lines(pairs)),
            Precautions.NONE);
    String id = layers.read("id");
    Comparison comparison =
        new Comparison(
            rule.expected(),
            List.of(new Column("m", DataType.parse("map<string,string>"), false)),
            rule.allowed());
    Proof proof =
        new HiveProofs()
            .ofJson(layers, Document.of(layers.read("j")), List.of(layers.read("m")), comparison);

    List<String> proved =
        release
            .server()
            .sql(
                "SELECT %s, %s, %s\n%s AND %s"
                    .formatted(
                        id, proof.entries(), proof.found().get(0), layers.from(), proof.proved()));

    for (String row : proved) {
      Pairs.Pair pair = pairs.get(Integer.parseInt(row.split("\t")[0]));
      Outcome outcome = compare(pair, rule);
      assertThat(outcome.differs()).as("%s", pair).isFalse();
      assertThat(row)
          .as("%s", pair)
          .endsWith("\t" + outcome.entries() + "\t" + outcome.foundPaths().get(0));
    }
    long equal = pairs.stream().filter(pair -> !compare(pair, rule).differs()).count();
    assertThat(equal).as("rows of both sorts").isBetween(ROWS / 5L, ROWS * 3L / 4);
    assertThat((long) proved.size())
        .as("a proof of nothing would be sound too")
        .isGreaterThan(equal / 3);
  }

  @ParameterizedTest
  @EnumSource
  void bothMethodsCountAlikeForColumnsAndStructs(Release release) {
    TestHive hive = release.server();
    NearMisses source = new NearMisses(8, "a", "a", "A", "n", "t", "x");
    String pairs =
        hive.load(
            "near_fields",
            TestHive.PAIR_COLUMNS,
            Pairs.lines(Stream.generate(() -> source.next(false)).limit(ROWS).toList()));
    String table =
        hive.create(
            "near_struct",
            "orc",
            """
            SELECT j, a, n, named_struct('a', a, 'n', n) AS s
            FROM (SELECT j, coalesce(m['a'], m['A']) AS a, CAST(m['n'] AS DECIMAL(9,2)) AS n FROM %s) fields
            """
                .formatted(pairs));
    String spec =
        """
        tables:
          - name: t
            table: %s
            pairs:
              - {json: j, map: s, ignoreKeys: [T]}
              - {json: j, columns: {a: $.a, n: {path: $.n, nullIf: "", default: 0}}}
              - {name: whole, json: j, columns: {a: $.a, n: $.n}, complete: true, ignoreKeys: [t]}
        """
            .formatted(table);

    Project.Run udf = hive.project("udf").spec(spec).verify();
    Project.Run sql = hive.project("sql").spec(spec).verify();

    for (String id : List.of("t:s", "t:columns", "t:whole")) {
      assertThat(sql.differences(id)).as(id).isEqualTo(udf.differences(id));
      assertThat(sql.check(id).get("entries")).as(id).isEqualTo(udf.check(id).get("entries"));
      assertThat(ROWS - sql.check(id).get("clientRows").asInt())
          .as("the rows of %s that are proved", id)
          .isGreaterThan((ROWS - udf.check(id).get("differingRows").asInt()) / 2);
    }
  }

  private static Outcome compare(Pairs.Pair pair, PairRule rule) {
    List<Cell> parts = new ArrayList<>();
    requireNonNullElse(pair.map(), Map.<String, String>of())
        .forEach((key, value) -> parts.addAll(List.of(Cell.string(key), Cell.string(value))));
    byte[] json = requireNonNullElse(pair.json(), "").getBytes(UTF_8);
    return new RowChecker(rule)
        .check(Packed.of(List.of(Cell.nested(CellType.MAP, parts))), json, 0, json.length);
  }
}
