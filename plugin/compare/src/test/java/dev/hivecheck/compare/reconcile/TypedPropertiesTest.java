package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Documents;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.Rows;
import dev.hivecheck.compare.TypedValues;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.convert.UnreadableValueException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.tally.Kind;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Holds the fast paths to the plain code on typed, nested and converted values, both beside their
 * JSON and in a source's checksum.
 */
class TypedPropertiesTest {
  @Property(seed = "20", tries = 5_000)
  void onAColumn(@ForAll Random random) {
    TypedValues values = new TypedValues(random);
    DataType type = DataType.parse(values.type(3));
    checkColumn(random, new TypedValues.Converted(List.of(), values.json(type), type));
  }

  @Property(seed = "21", tries = 5_000)
  void onAColumnWithSteps(@ForAll Random random) {
    checkColumn(random, new TypedValues(random).converted());
  }

  private static void checkColumn(Random random, TypedValues.Converted value) {
    ColumnRule column =
        new ColumnRule("c", List.of(JsonPath.parse("$.v")), value.steps(), leniency(random))
            .fit("c", value.type());
    boolean absent = random.nextInt(20) == 0;
    Json expected;
    try {
      ColumnRule job = column.uncut() != null && random.nextBoolean() ? column.uncut() : column;
      expected = job.expected(absent ? null : JsonReader.readValid(value.json()));
    } catch (UnreadableValueException e) {
      expected = null;
    }
    check(
        random,
        Rows.columns("$", null, column),
        "{\"%s\": %s}".formatted(absent ? "w" : "v", value.json()),
        value.type(),
        new TypedValues(random).stored(expected, value.type()));
  }

  @Property(seed = "22", tries = 5_000)
  void onAMapOrAStruct(@ForAll Random random) {
    TypedValues values = new TypedValues(random);
    DataType type = DataType.parse(values.objectType(2));
    String json = values.json(type);
    boolean atRoot = random.nextBoolean();
    Expected.JsonObject expected =
        new Expected.JsonObject(
            JsonPath.parse(atRoot ? "$" : "$.v"),
            random.nextInt(4) == 0 ? Set.of("ID", "é", "1") : Set.of(),
            type.is(CellType.STRUCT));
    check(
        random,
        new PairRule(0, expected, leniency(random)),
        atRoot ? json : "{\"k\":1,\"v\":" + json + "}",
        type,
        values.stored(JsonReader.readValid(json), type));
  }

  private static Set<Kind> leniency(Random random) {
    return random.nextBoolean()
        ? Set.of()
        : Set.of(random.nextBoolean() ? Kind.ROUNDED : Kind.DROPPED_NULL);
  }

  private static void check(Random random, PairRule pair, String json, DataType type, Cell cell) {
    byte[] bytes =
        random.nextInt(8) == 0 ? new Documents(random).damage(json) : json.getBytes(UTF_8);
    Rows.check(pair, bytes, cell);

    // A key that is read from the JSON makes the source's reader come back to the object.
    List<ReconcileRule.KeyPart> key =
        Stream.of(
                new ReconcileRule.KeyPart(
                    "k", DataType.parse("string"), Rows.column("k", "$.v.none")))
            .filter(unused -> random.nextBoolean())
            .toList();
    ReconcileRule rule =
        new ReconcileRule(key, RowRule.ONE_TO_ONE, pair.expected(), List.of(type), pair.allowed());
    List<Object> sum = ReconcileTest.sum(rule, bytes, true);
    assertThat(sum)
        .as(() -> new String(bytes, UTF_8) + " by " + rule.encode())
        .isEqualTo(ReconcileTest.sum(rule, bytes, false));

    List<Cell> row = key.isEmpty() ? List.of(cell) : List.of(Cell.NULL, cell);
    if (sum.get(0).equals(ReconcileTest.sumOfTarget(rule, row))) {
      assertThat(ReconcileTest.match(rule, List.of(bytes), List.of(row)).tally().differingRows())
          .as(() -> new String(bytes, UTF_8) + " sums as " + cell.text() + " by " + rule.encode())
          .isZero();
    }
  }
}
