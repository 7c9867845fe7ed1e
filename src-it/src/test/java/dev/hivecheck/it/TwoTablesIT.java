package dev.hivecheck.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded pairs of tables with planted faults: both methods must find exactly those. */
class TwoTablesIT {
  private static final String ITEMS =
      "order_id bigint, sku string, shop bigint, price decimal(10,3), buyer string, attributes"
          + " map<string,string>";
  private static final String SPEC =
      """
      tables:
        - name: t
          table: %s
          key: [order_id, sku]
          source: {table: %s, json: payload, each: $.items, key: [$.id, "@.sku"]}
          same: {shop: shop_id}
          pairs:
            - {path: "@.attributes", map: attributes}
            - {name: fields, columns: {price: "@.price", buyer: $.user.id}, complete: true}
          rules: [{name: cheap, expect: price < 500}]
          unique: true
      """;

  private record Orders(
      List<String> source, List<String> right, List<String> wrong, Map<String, Long> planted) {
    static Orders plant(long seed) {
      Random random = new Random(seed);
      Orders orders =
          new Orders(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new HashMap<>());
      for (int id = 0; id < 300; id++) {
        StringJoiner items = new StringJoiner(", ", "[", "]");
        for (int sku = random.nextInt(4); sku > 0; sku--) {
          int cents = random.nextInt(10_000);
          items.add(
              "{\"sku\":\"😀%d\",\"price\":%s,\"attributes\":{\"a\":\"x\\\"%d\",\"n\":1.0}}"
                  .formatted(sku, BigDecimal.valueOf(cents, 2), cents));
          orders.add(
              random.nextInt(25),
              List.of(
                  "" + id,
                  "😀" + sku,
                  "" + id % 7,
                  BigDecimal.valueOf(cents, 2).toString(),
                  "u" + id,
                  "n\0031.0\2a\3x\"" + cents));
        }
        orders.source.add(
            id % 7
                + "\1"
                + "{\"id\":%d,\"items\":%s,\"user\":{\"id\":\"u%1$d\"}}"
                    .formatted(id, items)
                    .replace("\\", "\\\\"));
      }
      return orders;
    }

    private void add(int fault, List<String> row) {
      right.add(String.join("\1", row));
      List<String> changed = new ArrayList<>(row);
      String name =
          fault < 7
              ? List.of("lost", "doubled", "extra", "shop", "price", "attributes", "respelt")
                  .get(fault)
              : "none";
      planted.merge(name, 1L, Long::sum);
      switch (name) {
        case "doubled", "extra" ->
            wrong.add(String.join("\1", row).replace("😀", name.equals("extra") ? "new" : "😀"));
        case "shop" -> changed.set(2, "99");
        case "price" -> changed.set(3, "777");
        case "attributes" -> changed.set(5, "n\0031.0");
        case "respelt" -> changed.set(5, row.get(5).replace("\0031.0", "\0031"));
        default -> {}
      }
      if (!name.equals("lost")) {
        wrong.add(String.join("\1", changed));
      }
    }
  }

  private static final Orders ORDERS = Orders.plant(11);

  private static Project project(TestHive hive, String method, String name, List<String> rows) {
    String source =
        hive.storedAs(
            "orc", hive.load("orders", "shop_id int, payload string", ORDERS.source().stream()));
    return hive.project(method)
        .spec(SPEC.formatted(hive.storedAs("orc", hive.load(name, ITEMS, rows.stream())), source));
  }

  @ParameterizedTest
  @MethodSource(Release.WITH_METHODS)
  void findsExactlyThePlantedFaults(Release release, String method) {
    Project project = project(release.server(), method, "wrong_items", ORDERS.wrong());
    Project.Run run = project.verify();

    Map<String, Long> planted = ORDERS.planted();
    long surplus = planted.get("doubled") + planted.get("extra");
    BiFunction<String, String, Map<String, Long>> besideLostAndSurplus =
        (kind, fault) ->
            Map.of(
                "missing-row", planted.get("lost"), "extra-row", surplus, kind, planted.get(fault));
    assertThat(run.differences("t:same"))
        .isEqualTo(besideLostAndSurplus.apply("different-value", "shop"));
    assertThat(run.differences("t:fields"))
        .isEqualTo(besideLostAndSurplus.apply("different-value", "price"));
    assertThat(run.differences("t:attributes"))
        .isEqualTo(besideLostAndSurplus.apply("missing-key", "attributes"));
    assertThat(run.differences("t:cheap")).isEqualTo(Map.of("broken-rule", planted.get("price")));
    assertThat(run.differences("t:unique"))
        .isEqualTo(Map.of("duplicate-row", planted.get("doubled")));
    assertThat(run.check("t:same").get("rows").asLong()).isEqualTo(ORDERS.right().size() + surplus);
    assertThat(run.check("t:same").get("clientRows").asLong())
        .isLessThan(ORDERS.right().size() / 2);
    assertThat(run.log())
        .containsPattern("missing-row  \\d+ rows, such as order_id=\\d+, sku=😀\\d")
        .containsPattern("broken-rule  \\d+ rows, such as order_id=\\d+, sku=😀\\d");
    assertThat(run.queries())
        .as("the source, the target with its rule, one join, unique, and two lists of rows")
        .hasSize(6);
    if (method.equals("udf")) {
      assertThat(run.queries())
          .as("the join picks its buckets")
          .anyMatch(sql -> sql.contains(".bucket IN ("));
    }
    assertThat(project.rowsBehind(run.check("t:attributes")))
        .as("the SQL file has the rows that differ, and not those that are only respelt")
        .hasSize(run.check("t:attributes").get("differingRows").asInt());
  }

  @ParameterizedTest
  @ValueSource(strings = {"udf", "sql"})
  void aRightJobPassesAndByTheUdfMethodNothingIsJoined(String method) {
    TestHive hive = Release.HIVE_4.server();
    Project.Run run = project(hive, method, "right_items", ORDERS.right()).verify();

    assertThat(run.statuses()).as(run.log()).containsOnly("passed");
    assertThat(run.checks().map(check -> check.get("clientRows").asInt())).containsOnly(0);
    assertThat(run.check("t:attributes").get("entries").asInt())
        .isEqualTo(2 * ORDERS.right().size());
    assertThat(run.check("t:fields").get("sourceChecksum"))
        .isEqualTo(run.check("t:fields").get("targetChecksum"));
    if (method.equals("udf")) {
      assertThat(run.queries()).hasSize(3);
      run.queries()
          .forEach(
              query ->
                  assertThat(String.join("\n", hive.sql("EXPLAIN " + query)))
                      .contains("Group By")
                      .doesNotContain("Join", "PTF", "Union"));
    }
  }

  @ParameterizedTest
  @MethodSource(Release.WITH_METHODS)
  void sameComparesEveryTypeByValueAndRowsAsMultisets(Release release, String method) {
    TestHive hive = release.server();
    String types =
        "id %s, a string, b string, n decimal(10,%d), f float, ok boolean, d date, t timestamp, bin"
            + " binary, m map<string,string>, l array<int>, s struct<x:int,y:string>";
    String rest =
        "\0011.5\0010.1\1true\0012026-12-01\0012026-12-01 08:00:00.5\1AP8=\1%s\0011\0022\0013\2y";
    String before = rest.formatted("k\3v\2j\3\\N");
    String after = rest.formatted("j\3\\N\2k\3v");
    hive.load(
        "copy_before",
        types.formatted("int", 2),
        Stream.of(
                "1\1ab\1c",
                "2\1\\N\1x",
                "3\1twice\1x",
                "3\1twice\1x",
                "\\N\1null key\1x",
                "4\1p\1x",
                "4\1q\1x")
            .map(row -> row + before));
    hive.load(
        "copy_after",
        types.formatted("bigint", 4),
        Stream.of("1\1a\1bc", "2\1\1x", "\\N\1null key\1x", "4\1q\1x", "4\1p\1x")
            .map(row -> row + after));

    Project.Run run =
        hive.project(method)
            .spec(
                """
                tables:
                  - {name: keyed, table: copy_after, key: [id], source: {table: copy_before}, same: all}
                  - {name: keyless, table: copy_after, source: {table: copy_before, distinct: true}, same: [a, b]}
                  - {name: right, table: copy_after, where: id > 3, source: {table: copy_before, where: id > 3}, same: [id, a, n, f, ok, d, t, bin]}
                  - {name: no rule, table: copy_after, source: {table: copy_before}, same: {ok: d}}
                """)
            .verify();

    assertThat(run.differences("keyed:same"))
        .isEqualTo(Map.of("different-value", 2L, "missing-row", 2L));
    assertThat(run.differences("keyless:same"))
        .isEqualTo(Map.of("missing-row", 3L, "extra-row", 2L));
    assertThat(run.statuses()).containsExactly("failed", "failed", "passed", "error");
    assertThat(run.queries()).as("no join for the entry that passes").hasSize(8);
  }

  @ParameterizedTest
  @MethodSource(Release.WITH_METHODS)
  void aCopyThatMendsMalformedBytesDiffers(Release release, String method) {
    TestHive hive = release.server();
    String columns = "id int, s string, m map<string,string>";
    String replacement = new String("\ufffd".getBytes(UTF_8), ISO_8859_1);
    hive.load("bytes_before", columns, "1\1é\1k\3é\n2\1è\1k\3v\n".getBytes(ISO_8859_1));
    hive.load(
        "bytes_after",
        columns,
        "1\1é\1k\3é\n2\1è\1k\3v\n".replace("é", replacement).getBytes(ISO_8859_1));

    Project.Run run =
        hive.project(method)
            .spec(
                """
                tables:
                  - {name: scalar, table: bytes_after, key: [id], source: {table: bytes_before}, same: [s]}
                  - {name: nested, table: bytes_after, key: [id], source: {table: bytes_before}, same: [m]}
                """)
            .verify();

    assertThat(run.differences("scalar:same")).isEqualTo(Map.of("different-value", 1L));
    assertThat(run.log()).contains("id=1: \"x'e9'\" became \"\ufffd\"");
    assertThat(run.statuses()).containsExactly("failed", method.equals("udf") ? "failed" : "error");
  }

  @ParameterizedTest
  @ValueSource(strings = {"udf", "sql"})
  void aSkewedKeyAndUnreadableRowsAreCountedExactly(String method) {
    TestHive hive = Release.HIVE_4.server();
    Stream<String> odd = Stream.of("v1|{broken", "v1|{\"id\":\"007\",\"v\":0}", "v1|[1]");
    hive.load(
        "skew_before",
        "line string",
        Stream.concat(IntStream.range(0, 30_000).mapToObj(i -> "v1|{\"v\":" + i + "}"), odd));
    hive.load(
        "skew_after",
        "id bigint, v int",
        Stream.concat(
            IntStream.range(15_000, 30_000).mapToObj(i -> "\\N\1" + i), Stream.of("7\0010")));

    Project.Run run =
        hive.project(method)
            .spec(
                "tables: [{name: t, table: skew_after, key: [id], source: {table: skew_before,"
                    + " json: {expr: 'substr(line, 4)'}, key: [$.id]}, pairs: [{columns: {v:"
                    + " $.v}}]}]")
            .verify();

    assertThat(run.differences("t:columns"))
        .isEqualTo(
            Map.of(
                "missing-row", 15_001L, "extra-row", 1L, "invalid-json", 1L, "not-an-object", 1L));
  }
}
