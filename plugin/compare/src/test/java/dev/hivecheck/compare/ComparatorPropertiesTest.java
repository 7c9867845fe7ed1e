package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.Numbers;
import dev.hivecheck.compare.scan.RowChecker;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** {@link Rows#check} holds the fast path to the plain one in every property here. */
class ComparatorPropertiesTest {
  @Property(seed = "1", tries = 3_000)
  void aRightConversionPassesInAnyEntryOrder(@ForAll Random random) {
    Documents.Pair pair = new Documents(random).pair();
    Rows.Seen seen = Rows.check(pair.json(), Rows.map(pair.map()));

    assertThat(seen.kinds()).isEmpty();
    assertThat(seen.entries()).isEqualTo(pair.map().size());
    assertThat(Rows.check(pair.json(), Rows.map(new TreeMap<>(pair.map())))).isEqualTo(seen);
  }

  @Property(seed = "2", tries = 5_000)
  void anyOneChangeToTheMapIsCaughtAndLeavesTheSourceDigestAlone(@ForAll Random random) {
    Documents.Pair pair = new Documents(random).pair();
    Map<String, String> changed = new HashMap<>(pair.map());
    String key = new ArrayList<>(pair.map().keySet()).get(random.nextInt(changed.size()));
    String value = changed.get(key);
    switch (random.nextInt(5)) {
      case 0 -> changed.remove(key);
      case 1 -> changed.put(key + "~", value);
      case 2 -> changed.put(key + "~", changed.remove(key));
      case 3 -> changed.put(key, value == null ? "null" : null);
      default -> changed.put(key, value + "1");
    }
    Rows.Seen seen = Rows.check(pair.json(), Rows.map(changed));

    assertThat(seen.kinds()).isNotEmpty();
    assertThat(seen.source()).isEqualTo(Rows.check(pair.json(), Rows.map(pair.map())).source());
  }

  @Property(seed = "3", tries = 40_000)
  void theFastPathAgreesOnDamagedDocuments(@ForAll Random random) {
    Documents documents = new Documents(random);
    Documents.Pair pair = documents.pair();
    boolean wrapped = random.nextBoolean();
    String json =
        wrapped
            ? "{\"x\":" + documents.pair().json() + ",\"p\":[0," + pair.json() + "]}"
            : pair.json();
    Kind[] allowed =
        random.nextInt(4) == 0 ? new Kind[] {Kind.values()[random.nextInt(7)]} : new Kind[0];
    PairRule rule =
        Rows.rule(
            wrapped ? "$.p[1]" : "$",
            random.nextBoolean() ? Set.of() : Set.of(documents.text()),
            allowed);

    Rows.check(rule, documents.damage(json), Rows.map(pair.map()));
  }

  @Property(seed = "4", tries = 300)
  void aCheckerCarriesNothingFromRowToRow(@ForAll Random random) {
    Documents documents = new Documents(random);
    RowChecker checker = new RowChecker(PairRule.PLAIN);
    for (int i = 0; i < 10; i++) {
      Documents.Pair pair = documents.pair();
      byte[] json =
          random.nextBoolean() ? pair.json().getBytes(UTF_8) : documents.damage(pair.json());
      Rows.Seen reused =
          Rows.Seen.of(
              checker.check(Packed.of(List.of(Rows.map(pair.map()))), json, 0, json.length));

      assertThat(reused)
          .usingRecursiveComparison()
          .ignoringFields("found")
          .isEqualTo(Rows.check(PairRule.PLAIN, json, Rows.map(pair.map())));
    }
  }

  @Property(seed = "25", tries = 300)
  void keysThatEarlierRowsHadAreNoExcuseForDamage(@ForAll Random random) {
    Documents documents = new Documents(random);
    Documents.Pair pair = documents.pair();
    String key = pair.map().keySet().iterator().next();
    PairRule rule =
        Rows.columns(
            "$",
            random.nextBoolean() ? null : new Completeness(List.of(), 0),
            Rows.column("c", "$" + JsonPath.Step.ofKey(key)));
    Cell cell = Cell.string(pair.map().get(key));
    RowChecker checker = new RowChecker(rule);
    for (int i = 0; i < 30; i++) {
      String members =
          IntStream.range(0, i % 7 == 6 ? 40 : 0)
              .mapToObj(unused -> ",\"" + random.nextInt() + "\":0")
              .collect(Collectors.joining());
      String text = pair.json().replaceFirst("}\\s*$", members + "}");
      byte[] json = i % 3 == 0 ? text.getBytes(UTF_8) : documents.damage(text);

      assertThat(Rows.Seen.of(checker.check(Packed.of(List.of(cell)), json, 0, json.length)))
          .usingRecursiveComparison()
          .ignoringFields("found")
          .isEqualTo(Rows.check(rule, json, cell));
    }
  }

  @Property(seed = "7", tries = 20_000)
  void theFastPathAgreesOnAValueThatTheMapHoldsAsWritten(@ForAll Random random) {
    List<String> atoms =
        List.of(
            "0", "1", "23456789", ".", "-", "e", "true", "false", "null", "\"", " ", ",", "/", ":");
    String value =
        random
            .ints(1 + random.nextInt(4), 0, atoms.size())
            .mapToObj(atoms::get)
            .collect(Collectors.joining());
    String quote = random.nextInt(4) == 0 ? "\"" : "";

    Rows.check(
        "{\"a\":" + quote + value + quote + ",\"z\":1}", Rows.map(Map.of("a", value, "z", "1")));
  }

  @Test
  void keysThatNeverRepeatAreForgottenWithNoHarm() {
    RowChecker checker = new RowChecker(Rows.rule("$", Set.of("trace")));
    for (int id = 0; id < 50_000; id++) {
      byte[] json = "{\"k%d\":1,\"trace\":2,\"lost\":3}".formatted(id).getBytes(UTF_8);
      Bytes row = Packed.of(List.of(Rows.map(Map.of("k" + id, "1"))));

      assertThat(checker.check(row, json, 0, json.length).differences())
          .extracting(Difference::entry)
          .containsExactly("lost");
    }
  }

  @Property(seed = "5")
  void numbersAreEqualJustWhenTheirValuesAre(@ForAll BigDecimal left, @ForAll BigDecimal right) {
    assertThat(Numbers.sameValue(left.toString(), right.toPlainString()))
        .isEqualTo(left.compareTo(right) == 0);
    assertThat(
            Numbers.sameValue(
                left.setScale(9).toPlainString(), left.unscaledValue() + "e" + -left.scale()))
        .isTrue();
  }

  @Property(seed = "6")
  void integersArePackedAsTheirDigits(@ForAll long value) {
    Bytes packed = new Bytes();
    Packed.writeLong(packed, value);

    assertThat(Packed.read(packed, 0).text()).isEqualTo(Long.toString(value));
  }
}
