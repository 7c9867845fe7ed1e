package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairRulesTest {
  private static final Cell A_IS_1 = Rows.map(Map.of("a", "1"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          $.p.q       | {"p":{"q":{"a":1}},"z":2}           |
          $['p.q']    | {"p.q":{"a":1}}                     |
          $["it's"]   | {"it's":{"a":1}}                    |
          $.items[1]  | {"items":[0,{"a":1}]}               |
          $.[0]       | [{"a":1}]                           |
          $.p         | {"p":"{\\"a\\":1}"}                 |
          $           | "{\\"a\\":1}"                       |
          $.p         | {"p":"[1]"}                         | not-an-object
          $.p         | {"p":7}                             | not-an-object
          $.p         | {"p":null}                          | extra-key
          $.p.q       | {"p":7}                             | extra-key
          $.p.q       | {"p":"{\\"q\\":{\\"a\\":1}}"}           |
          $.p[0]      | {"p":" [{\\"a\\":1}]"}                |
          $.p         | "{\\"p\\":{\\"a\\":1}}"                 |
          $.p.q       | {"p":"\\"{\\\\\\"q\\\\\\":{\\\\\\"a\\\\\\":1}}\\""} |
          $.p.q       | {"p":"{q} is no JSON"}              | extra-key
          $.p[3]      | {"p":[]}                            | extra-key
          $.p         | {"p":{"a":2},"p":{"a":1}}           | duplicate-json-key
          $.p         | {"z":1,"z":2,"p":{"a":1}}           |
          $.p         | {"p":{"a":1},"z":tru}               | invalid-json
          """)
  void followsPaths(String path, String json, String kind) {
    assertThat(Rows.check(Rows.rule(path, Set.of()), json, A_IS_1).kinds())
        .isEqualTo(Stream.ofNullable(kind).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.b", "$.a[*]", "$.*", "$..a", "$.a[", "$a", "$.a[-1]", "$."})
  void refusesWhatIsNoPath(String path) {
    assertThatThrownBy(() -> JsonPath.parse(path)).isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          NUMBER    | 12                      | "12"                          | true
          NUMBER    | 12                      | 1.2e1                         | true
          NUMBER    | 7                       | "007"                         | false
          NUMBER    | 1                       | 1.7                           | false
          NUMBER    | 1                       | true                          | false
          NUMBER    | 0                       | -0.0                          | true
          DOUBLE    | 0.1                     | 0.1000000001                  | false
          DOUBLE    | Infinity                | 1e999999999                   | false
          DOUBLE    | NaN                     | "NaN"                         | true
          FLOAT     | -Infinity               | "-Infinity"                   | true
          FLOAT     | Infinity                | "-Infinity"                   | false
          BOOLEAN   | true                    | true                          | true
          BOOLEAN   | true                    | 1                             | false
          DATE      | 2026-12-01              | "2026-12-01"                  | true
          DATE      | 2026-12-01              | "2026-12-01T08:00:00"         | false
          DATE      | 2026-03-02              | "2026-02-30"                  | false
          TIMESTAMP | 2026-12-01 08:00:00.25  | "2026-12-01T08:00:00.250Z"    | true
          TIMESTAMP | 2026-12-01 00:00:00     | "2026-12-01T08:00:00+08:00"   | true
          TIMESTAMP | 2026-12-01 08:00:00     | "2026-12-01 08:00:00.001"     | false
          """)
  void comparesTypedValuesByValue(CellType type, String stored, String json, boolean equal) {
    Cell map = Rows.nested(CellType.MAP, "v", Cell.scalar(type, stored));

    assertThat(Rows.check("{\"v\":" + json + "}", map).kinds())
        .isEqualTo(equal ? List.of() : List.of("different-value"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {"UserId":"u","tags":["x"]}                |
          {"userid":"u","tags":["x"],"note":null}    |
          {"userid":"u","tags":["x"],"note":""}      | different-value
          {"userid":"u","tags":["x","y"]}            | different-value
          {"userid":"u","tags":"[\\"x\\"]"}          | different-value
          {"userid":"u","USERID":"v","tags":["x"]}   | different-value
          {"userid":"u","tags":["x"],"more":1}       | missing-key
          {"userid":"u","tags":["x"],"more":null}    | dropped-null
          {"tags":["x"]}                             | extra-key
          """)
  void comparesStructs(String json, String kind) {
    Cell struct =
        Rows.nested(
            CellType.STRUCT,
            "userid",
            "u",
            "tags",
            Rows.nested(CellType.ARRAY, "x"),
            "note",
            Cell.NULL);

    assertThat(Rows.check(json, struct).kinds()).isEqualTo(Stream.ofNullable(kind).toList());
  }

  @Test
  void ignoredKeysCountOnNeitherSide() {
    Rows.Seen seen =
        Rows.check(
            Rows.rule("$", Set.of("t", "u")),
            "{\"a\":1,\"t\":1,\"t\":2}",
            Rows.map(Map.of("a", "1", "u", "x")));

    assertThat(seen).isEqualTo(Rows.check("{\"a\":1}", A_IS_1));
  }

  @Test
  void anAllowedKindHidesNoOther() {
    PairRule rule = Rows.rule("$", Set.of(), Kind.DROPPED_NULL);

    assertThat(Rows.check(rule, "{\"a\":1,\"b\":null}", A_IS_1).kinds()).isEmpty();
    assertThat(Rows.check(rule, "{\"a\":1,\"b\":null,\"c\":0}", A_IS_1).kinds())
        .containsExactly("missing-key");
  }

  @Test
  void aRepeatedKeyDeepInAValueMattersOnlyIfAValueIsLost() {
    String json = "{\"o\":{\"x\":1,\"x\":2}}";

    assertThat(Rows.check(json, Rows.map(Map.of("o", "{\"x\":1,\"x\":2}"))).kinds()).isEmpty();
    assertThat(Rows.check(json, Rows.map(Map.of("o", "{\"x\":2}"))).kinds())
        .containsExactly("duplicate-json-key");
  }

  @Test
  void aStringOnTheWayThatWasCutOffIsInvalid() {
    assertThat(
            Rows.check(Rows.rule("$.p.q", Set.of()), "{\"p\":\"{\\\"q\\\":{\\\"a\"}", Cell.NULL)
                .kinds())
        .containsExactly("invalid-json");
  }

  @Test
  void aMapThatRepeatsAKeyMustBeRightBothTimes() {
    assertThat(Rows.check("{\"a\":1}", Rows.nested(CellType.MAP, "a", "1", "a", "2")).kinds())
        .containsExactly("different-value");
    assertThat(Rows.check("{\"a\":1}", Rows.nested(CellType.MAP, "a", "2", "a", "1")).kinds())
        .containsExactly("different-value");
  }

  @Test
  void aLoneSurrogateIsNotTheQuestionMarkItBecomes() {
    assertThat(Rows.check("{\"a\":\"\\ud800\"}", Rows.map(Map.of("a", "?"))).kinds())
        .containsExactly("different-value");
  }

  @Test
  void malformedUtf8IsInvalid() {
    assertThat(
            Rows.check(
                    PairRule.PLAIN,
                    "{\"a\":\"é\"}".getBytes(ISO_8859_1),
                    Rows.map(Map.of("a", "\ufffd")))
                .differences())
        .contains("invalid-json", "not UTF-8");
  }

  @Test
  void namesEachLimitJustPastIt() {
    assertLimit(n -> "[".repeat(n - 1) + "]".repeat(n - 1), 1_000, "1,000 levels");
    assertLimit(n -> "1".repeat(n), 1_000, "1,000 digits");
    assertLimit(n -> "[\"" + "x".repeat(n - 10) + "\"]", 64 << 20, "64 MB");
  }

  private static void assertLimit(IntFunction<String> value, int limit, String name) {
    IntFunction<Rows.Seen> check =
        n ->
            Rows.check(
                "{\"v\":" + value.apply(n) + "}",
                Rows.map(Map.of("v", " " + value.apply(n) + " ")));
    assertThat(check.apply(limit).kinds()).doesNotContain("invalid-json");
    assertThat(check.apply(limit + 1).differences()).contains("invalid-json", name);
  }

  @Test
  void comparesHugeExponentsWithoutExpandingThem() {
    assertThat(
            Rows.check(
                    "{\"n\":1e99999999999999999999}",
                    Rows.map(Map.of("n", "10e99999999999999999998")))
                .kinds())
        .isEmpty();
  }
}
