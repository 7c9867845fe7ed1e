package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFigures;
import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.Rows;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.TextChange;
import dev.hivecheck.compare.convert.TimeConversion;
import dev.hivecheck.compare.convert.TimeSyntax;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.SharedKey;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps, filters and nested arrays, from a source's documents to a verdict. */
class RowRulesTest {
  private static final DataType TEXT = DataType.parse("string");
  private static final Conversion TO_THE_SECOND =
      new TimeConversion(new TimeSyntax("epoch-millis"), ZoneOffset.UTC, null, ChronoUnit.SECONDS);

  private static ReconcileRule rule(
      RowRule rows, List<ColumnRule> key, DataType type, ColumnRule... columns) {
    return ReconcileRule.decode(
        new ReconcileRule(
                key.stream()
                    .map(part -> new ReconcileRule.KeyPart(part.name(), TEXT, part))
                    .toList(),
                rows,
                Rows.columns("$", null, columns).expected(),
                Collections.nCopies(columns.length, type),
                Set.of())
            .encode());
  }

  private static Map<Kind, Long> match(
      ReconcileRule rule, Stream<String> documents, Stream<List<Cell>> rows) {
    return ReconcileTest.match(
            rule, documents.map(json -> json.getBytes(UTF_8)).toList(), rows.toList())
        .tally()
        .rowsByKind();
  }

  private static RowFilter filter(boolean drops, String path, String... values) {
    return new RowFilter(
        drops,
        List.of(
            List.of(
                new RowFilter.Term(JsonPath.parse(path), new ValueList(Arrays.asList(values))))));
  }

  private static String value(Random random, int depth) {
    List<String> scalars =
        List.of("null", "1", "1.0", "\"a\"", "\" A\\n\"", "true", "\"{\\\"v\\\":1}\"");
    return switch (random.nextInt(depth == 0 ? 1 : 12)) {
      case 0 -> scalars.get(random.nextInt(scalars.size()));
      default ->
          Stream.of("v", "w", "skip", "in", random.nextInt(20) == 0 ? "v" : "x")
              .filter(key -> random.nextInt(5) > 0)
              .map(
                  key ->
                      "\""
                          + key
                          + "\":"
                          + (key.equals("in")
                              ? Stream.generate(() -> value(random, depth - 1))
                                  .limit(depth > 1 ? random.nextInt(3) : 0)
                                  .collect(joining(", ", "[", "]"))
                              : value(random, 0)))
              .collect(joining(",", "{", "}"));
    };
  }

  @Property(seed = "16", tries = 10_000)
  void theFastSumAgrees(@ForAll Random random) {
    RowRule rows =
        new RowRule(
            List.of(filter(true, "$.skip", "true"), filter(false, "@@.x", "a", "1", null)),
            List.of(
                new EachStep(
                    JsonPath.parse("$.in"),
                    List.of(filter(true, "@@.skip", "1")),
                    random.nextBoolean()),
                new EachStep(
                    JsonPath.parse("@@.in"),
                    List.of(filter(true, "@index", "1")),
                    random.nextBoolean())),
            List.of(),
            false);
    ColumnRule either =
        new ColumnRule(
            "either",
            List.of(JsonPath.parse("@.v"), JsonPath.parse("@@.w"), JsonPath.parse("$.v")),
            List.of(
                new TextChange(TextChange.Operation.TRIM),
                new Lookup(new ValueList(List.of("1")), List.of("one"))),
            Set.of());
    ReconcileRule rule =
        rule(
            rows,
            List.of(Rows.column("k", "@@index")),
            TEXT,
            either,
            Rows.column("place", "@index"),
            Rows.column(
                "beside", random.nextBoolean() ? "@@.in[@index].w" : "$.in[@index].in[@@index]"),
            Rows.column("part", random.nextBoolean() ? "@" : "$.in[0].v"),
            Rows.column("w", "@.w", new Default("none")));
    byte[] earlier = value(random, 3).getBytes(UTF_8);
    byte[] json = value(random, 3).getBytes(UTF_8);
    Function<Boolean, List<Long>> sum =
        fast -> {
          SideChecksum side = new SideChecksum(rule, true, fast);
          side.check(new Bytes(), earlier, 0, earlier.length);
          RowFigures figures = side.check(new Bytes(), json, 0, json.length);
          return List.of(
              figures.sourceDigest(), figures.rows(), figures.entries(), figures.leftOut());
        };

    assertThat(sum.apply(true)).as(new String(json, UTF_8)).isEqualTo(sum.apply(false));
  }

  @ParameterizedTest
  @CsvSource({"00:00:01, true", "00:00:01.999, true", "00:00:02, false", "00:00:01.9, false"})
  void truncateAcceptsACutAndNothingElse(String stored, boolean passes) {
    ReconcileRule rule =
        rule(
            RowRule.ONE_TO_ONE,
            List.of(),
            DataType.parse("timestamp"),
            Rows.column("t", "$.t", TO_THE_SECOND));

    assertThat(
            match(
                    rule,
                    Stream.of("{\"t\":1999}"),
                    Stream.of(List.of(Cell.scalar(CellType.TIMESTAMP, "1970-01-01 " + stored))))
                .isEmpty())
        .isEqualTo(passes);
  }

  @Test
  void whatOneColumnAllowsExcusesNoOther() {
    ColumnRule lenient =
        new ColumnRule("a", List.of(JsonPath.parse("$.a")), List.of(), Set.of(Kind.ROUNDED));
    ReconcileRule rule =
        rule(
            RowRule.ONE_TO_ONE,
            List.of(Rows.column("id", "$.id")),
            DataType.parse("decimal(9,1)"),
            lenient,
            Rows.column("b", "$.b"));
    Stream<List<Cell>> rows =
        Stream.of("1", "2")
            .map(id -> List.of(Cell.string(id), Cell.decimal("0.3", 1), Cell.decimal("0.3", 1)));

    assertThat(
            match(
                rule,
                Stream.of("{\"id\":1,\"a\":0.25,\"b\":0.3}", "{\"id\":2,\"a\":0.3,\"b\":0.25}"),
                rows))
        .isEqualTo(Map.of(Kind.ROUNDED, 1L));
  }

  @Test
  void aFilterHidesNoBrokenDocument() {
    RowRule rows =
        new RowRule(List.of(filter(false, "$.body.type", "pay")), List.of(), List.of(), false);
    Stream<String> documents =
        Stream.of(
            "{\"body\":\"{\\\"type\\\":\\\"pa\"}",
            "{\"body\":{\"type\":\"pay\",\"type\":\"view\"}}",
            "{\"body\":");

    assertThat(match(rule(rows, List.of(), TEXT, Rows.column("v", "$.v")), documents, Stream.of()))
        .isEqualTo(Map.of(Kind.INVALID_JSON, 2L, Kind.DUPLICATE_JSON_KEY, 1L));
  }

  @Test
  void manyValuesThatBecomeOneAreCountedAndNotKept() {
    int rows = 3 * SharedKey.MAX_UNEQUAL_ROWS;
    ColumnRule day =
        Rows.column(
            "day",
            "$.t",
            new TimeConversion(
                new TimeSyntax("epoch-millis"), ZoneOffset.UTC, "yyyyMMdd", ChronoUnit.NANOS));
    Supplier<Stream<String>> documents =
        () -> IntStream.range(0, rows).mapToObj(i -> "{\"t\":" + i + "}");
    List<Cell> row = List.of(Cell.string("19700101"));

    assertThat(
            match(
                rule(RowRule.ONE_TO_ONE, List.of(), TEXT, day),
                documents.get(),
                Collections.nCopies(rows - 1, row).stream()))
        .isEqualTo(Map.of(Kind.MISSING_ROW, 1L));
    assertThat(
            match(
                rule(new RowRule(List.of(), List.of(), List.of(), true), List.of(), TEXT, day),
                documents.get(),
                Stream.of(row)))
        .isEmpty();
  }

  @Property(seed = "17", tries = 300)
  void latestPassesJustTheGreatestVersionsRows(@ForAll Random random) {
    List<int[]> versions =
        Stream.generate(() -> new int[] {random.nextInt(8, 12), random.nextInt(2)})
            .limit(1 + random.nextInt(6))
            .toList();
    int kept = random.nextInt(versions.size());
    RowRule rows =
        new RowRule(
            List.of(),
            List.of(),
            List.of(Rows.column("latest", "$.major"), Rows.column("latest", "$.minor")),
            false);
    Stream<String> documents =
        IntStream.range(0, versions.size())
            .mapToObj(
                i ->
                    "{\"id\":\"k\",\"major\":\"%d\",\"minor\":%d,\"v\":%d}"
                        .formatted(versions.get(i)[0], versions.get(i)[1], i));

    assertThat(
            match(
                rule(rows, List.of(Rows.column("id", "$.id")), TEXT, Rows.column("v", "$.v")),
                documents,
                Stream.of(List.of(Cell.string("k"), Cell.string("" + kept)))))
        .isEqualTo(
            versions.stream().allMatch(other -> Arrays.compare(other, versions.get(kept)) <= 0)
                ? Map.of()
                : Map.of(Kind.DIFFERENT_VALUE, 1L));
  }
}
