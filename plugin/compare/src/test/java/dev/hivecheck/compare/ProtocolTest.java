package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.Division;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.convert.TextChange;
import dev.hivecheck.compare.convert.TimeConversion;
import dev.hivecheck.compare.convert.TimeSyntax;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.reconcile.Candidate;
import dev.hivecheck.compare.reconcile.Candidates;
import dev.hivecheck.compare.reconcile.RowMatcher;
import dev.hivecheck.compare.reconcile.SideChecksum;
import dev.hivecheck.compare.tally.Kind;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Installed functions are trusted by their version alone, so it must change whenever what they
 * compute does.
 */
class ProtocolTest {
  /**
   * A line is never edited. If the behaviour has changed, raise {@link Protocol#VERSION} and add
   * one.
   */
  private static final Map<String, String> BEHAVIOUR =
      Map.of(
          "2",
          "4a24b6691c18ffc9",
          "3",
          "f668fb63e9c2760f",
          "4",
          "94f2bb82817badc0",
          "5",
          "15c1d1b7fe62e79f",
          "6",
          "7f354647055a7212",
          "7",
          "83725d9e9dd0fa14");

  private static final List<Cell> TYPED =
      List.of(
          Cell.NULL,
          Cell.string("1.50"),
          Cell.string("true"),
          Cell.scalar(CellType.NUMBER, "-1"),
          Cell.decimal("0", 2),
          Cell.scalar(CellType.FLOAT, "1.5"),
          Cell.scalar(CellType.DOUBLE, "1.2345678901234567E19"),
          Cell.scalar(CellType.BOOLEAN, "true"),
          Cell.scalar(CellType.DATE, "2026-12-01"),
          Cell.scalar(CellType.TIMESTAMP, "2026-12-01 00:00:00"),
          Rows.nested(CellType.ARRAY, "a"),
          Rows.nested(CellType.STRUCT, "a", "1"));

  private static final List<Conversion> STEPS =
      List.of(
          new NullIf(List.of("")),
          new Default("0"),
          new TextChange(TextChange.Operation.TRIM),
          new TextChange(TextChange.Operation.UPPER),
          new Lookup(new ValueList(List.of("1.5", "true")), List.of("a", "b")),
          new Division("60"),
          new TimeConversion(
              new TimeSyntax("epoch-seconds"), ZoneOffset.ofHours(8), null, ChronoUnit.MILLIS));

  @Test
  void theVersionIsTiedToWhatTheFunctionsCompute() {
    Random random = new Random(1);
    Documents documents = new Documents(random);
    StringBuilder seen = new StringBuilder(List.of(Kind.values()).toString());
    for (int i = 0; i < 3_000; i++) {
      Documents.Pair pair = documents.pair();
      String object = i % 5 == 0 ? JsonWriter.quote(pair.json()) : pair.json();
      String json =
          "{\"id\":%d,\"items\":[{\"m\":%s}%s]}".formatted(i % 3, object, i % 7 == 0 ? ",1" : "");
      byte[] bytes = i % 4 == 0 ? documents.damage(json) : json.getBytes(UTF_8);
      String key = "$.items[0].m" + JsonPath.Step.ofKey(pair.map().keySet().iterator().next());
      PairRule map = Rows.rule("$.items[0].m", Set.of("a"));
      PairRule column =
          Rows.columns(
              "$",
              new Completeness(List.of(), 0),
              Rows.column("c", key, STEPS.get(i % STEPS.size())));
      Cell typed = TYPED.get(random.nextInt(TYPED.size()));
      seen.append(Rows.check(map, bytes, Rows.map(pair.map())))
          .append(Rows.check(column, bytes, typed))
          .append(CopyEquality.compare(TYPED.get(random.nextInt(10)), typed))
          .append(Digest.ofCell(Packed.of(List.of(typed)), 0))
          .append(twoTables(map, bytes, Rows.map(pair.map())));
    }

    assertThat(BEHAVIOUR)
        .containsEntry(Protocol.VERSION, HexFormat.of().toHexDigits(Digest.of(seen.toString())));
  }

  private static String twoTables(PairRule pair, byte[] json, Cell map) {
    ReconcileRule rule =
        new ReconcileRule(
            List.of(
                new ReconcileRule.KeyPart(
                    "id", DataType.parse("string"), Rows.column("id", "$.id"))),
            Rows.each("$.items"),
            pair.expected(),
            List.of(DataType.parse("map<string,string>")),
            pair.allowed());
    Candidates candidates = new Candidates(List.of(rule));
    RowMatcher matcher = new RowMatcher(List.of(rule));
    Stream.concat(
            candidates.ofSource(List.of(new Bytes()), List.of(json)).stream(),
            Stream.of(candidates.ofTarget(List.of(Packed.of(List.of(Cell.string("1"), map))))))
        .sorted(Candidate.ORDER)
        .forEach(candidate -> matcher.accept(candidate, 1));
    SideChecksum sum = new SideChecksum(rule, true);
    sum.check(new Bytes(), json, 0, json.length);
    return rule.encode()
        + sum.rowDigests().text(0, sum.rowDigests().length())
        + matcher.finish().get(0).tally().encode();
  }

  @Test
  void aRuleOfAnotherVersionIsRefused() {
    String rule = PairRule.PLAIN.encode();

    assertThat(Protocol.unseal(Protocol.seal(rule))).isEqualTo(rule);
    assertThatThrownBy(() -> Protocol.unseal("v1:" + rule)).hasMessageContaining("for another");
    assertThatThrownBy(() -> PairRule.decode(Protocol.seal(rule)))
        .as("as functions that know no seal would read it")
        .isInstanceOf(IllegalArgumentException.class);
  }
}
