package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.json.JsonPath;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
  private static ColumnRule column(String name, String path, String... nullIf) {
    return nullIf.length == 0
        ? Rows.column(name, path)
        : Rows.column(name, path, new NullIf(List.of(nullIf)), new Default("0"));
  }

  private static PairRule rule(String base, boolean complete, ColumnRule... columns) {
    return Rows.columns(
        base,
        complete ? new Completeness(List.of(JsonPath.parse("$.elsewhere")), 0) : null,
        columns);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {"s":{"cpu":5},"l":[{"x":"a"}]}                 | 5 |
          {"s":{"cpu":""},"l":[{"x":"a"}]}                | 0 |
          {"s":null,"l":[{"x":"a"}],"elsewhere":1}        | 0 |
          {"s":{"cpu":5},"l":[{"x":"a"}]}                 | 0 | different-value
          {"s":{"cpu":5}}                                 | 5 | extra-key
          {"s":7,"l":[{"x":"a"}]}                         | 0 | missing-key
          {"l":[{"x":"a","y":1}]}                         | 0 | missing-key
          {"l":[{"x":"a"},{"x":"b"}]}                     | 0 | missing-key
          {"s":[{"cpu":5}],"l":[{"x":"a"}]}               | 0 | missing-key
          {"s":[],"l":[{"x":"a"}]}                        | 0 |
          {"s":"{\\"cpu\\":5}","l":[{"x":"a"}]}             | 5 |
          {"s":"{\\"cpu\\":5,\\"y\\":1}","l":[{"x":"a"}]}     | 5 | missing-key
          {"l":[{"x":"a"}],"more":null}                   | 0 | dropped-null
          {"s":{"cpu":4,"cpu":5},"l":[{"x":"a"}]}         | 5 | duplicate-json-key
          [1]                                             | 0 | not-an-object
          """)
  void followsNullIfDefaultAndComplete(String json, String cpu, String kind) {
    PairRule rule = rule("$", true, column("cpu", "$.s.cpu", ""), column("x", "$.l[0].x"));

    assertThat(
            Rows.check(
                    rule, json.getBytes(UTF_8), Cell.scalar(CellType.NUMBER, cpu), Cell.string("a"))
                .kinds())
        .isEqualTo(Stream.ofNullable(kind).toList());
  }

  @Property(seed = "9", tries = 20_000)
  void theFastPathAgrees(@ForAll Random random) {
    Documents documents = new Documents(random);
    Documents.Pair pair = documents.pair();
    List<String> keys = Stream.concat(pair.map().keySet().stream(), Stream.of("absent")).toList();
    ColumnRule[] columns =
        keys.stream()
            .map(
                key ->
                    column(
                        key,
                        "$" + JsonPath.Step.ofKey(key),
                        random.nextInt(5) == 0 ? new String[] {"a"} : new String[0]))
            .toArray(ColumnRule[]::new);
    boolean wrapped = random.nextBoolean();
    String json = wrapped ? "{\"p\":" + pair.json() + "}" : pair.json();

    Rows.check(
        rule(wrapped ? "$.p" : "$", random.nextBoolean(), columns),
        random.nextInt(4) == 0 ? json.getBytes(UTF_8) : documents.damage(json),
        keys.stream().map(key -> Cell.string(pair.map().get(key))).toArray(Cell[]::new));
  }
}
