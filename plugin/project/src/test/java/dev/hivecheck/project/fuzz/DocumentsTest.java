package dev.hivecheck.project.fuzz;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.document.Document;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.lang3.StringUtils;

/** The documents, judged by Jackson and by plain arithmetic. */
class DocumentsTest {
  private static final ObjectMapper JACKSON =
      new ObjectMapper()
          .enable(
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

  private static final String ONE_COLUMN = "pairs: [{columns: {v: \"$.a.v\"}}]";

  @Provide
  Arbitrary<String> types() {
    Arbitrary<String> decimals =
        Arbitraries.integers()
            .between(1, 38)
            .flatMap(
                digits ->
                    Arbitraries.integers()
                        .between(0, digits)
                        .map(places -> "decimal(" + digits + "," + places + ")"));
    Arbitrary<String> texts =
        Arbitraries.integers()
            .between(1, 400)
            .flatMap(
                length -> Arbitraries.of("char", "varchar").map(name -> name + "(" + length + ")"));
    return Arbitraries.oneOf(
        Arbitraries.of("tinyint", "smallint", "int", "bigint"), decimals, texts);
  }

  @Property(tries = 150, seed = "17")
  void eachIsValidFitsItsColumnAndHasItsOwnKey(@ForAll("types") String type, @ForAll long seed)
      throws IOException {
    List<Document> documents = OneJob.all(OneJob.documents(ONE_COLUMN, List.of("v " + type), seed));
    Set<String> keys = new HashSet<>();
    for (Document document : documents) {
      JsonNode json = JACKSON.readTree(document.lines().get(0));
      assertThat(keys.add(json.get("id").asText())).as("%s has a key of its own", json).isTrue();
      JsonNode value = json.at("/a/v");
      assertThat(value.isMissingNode() || value.isNull() || fits(value, type))
          .as("%s fits %s", json, type)
          .isTrue();
    }
    assertThat(documents).hasSizeGreaterThan(40);
  }

  private static boolean fits(JsonNode value, String type) {
    int[] sizes =
        Pattern.compile("\\d+")
            .matcher(type)
            .results()
            .mapToInt(size -> Integer.parseInt(size.group()))
            .toArray();
    if (type.contains("char")) {
      return value.isTextual()
          && value.asText().codePoints().count() <= sizes[0]
          && !(type.startsWith("char") && value.asText().endsWith(" "));
    }
    BigDecimal number = value.decimalValue().stripTrailingZeros();
    if (type.startsWith("decimal")) {
      return value.isNumber()
          && number.scale() <= sizes[1]
          && number.abs().compareTo(BigDecimal.TEN.pow(sizes[0] - sizes[1])) < 0;
    }
    return value.isNumber()
        && number.scale() <= 0
        && number.toBigInteger().bitLength()
            < 8 << List.of("tinyint", "smallint", "int", "bigint").indexOf(type);
  }

  @Property(tries = 10, seed = "17")
  void aSeedDecidesTheDocumentsAndNotTheTraps(@ForAll long seed) {
    Function<Long, List<Document>> make =
        some -> OneJob.all(OneJob.documents(ONE_COLUMN, List.of("v string"), some));
    List<Document> first = make.apply(seed);

    assertThat(make.apply(seed))
        .map(Document::lines)
        .isEqualTo(first.stream().map(Document::lines).toList());
    assertThat(make.apply(seed + 1))
        .map(Document::lines)
        .isNotEqualTo(first.stream().map(Document::lines).toList());
    assertThat(make.apply(seed + 1))
        .map(Document::trap)
        .isEqualTo(first.stream().map(Document::trap).toList());
  }

  @Example
  void numbersReachTheEdgesOfTheirTypes() {
    assertThat(values("v int", "\"$.v\"", Trap.LARGEST_NUMBER, Trap.SMALLEST_NUMBER))
        .containsExactly("2147483647", "-2147483648");
    assertThat(values("v decimal(5,2)", "\"$.v\"", Trap.LARGEST_NUMBER, Trap.MANY_DIGITS))
        .containsExactly("999.99", "123.45");
    assertThat(values("v int", "{path: \"$.v\", divide: 1000}", Trap.LARGEST_NUMBER))
        .containsExactly("2147483000");
  }

  @Example
  void timesAreOnTheColumnsClockAndInTheSpecsForm() {
    String berlin = "{path: \"$.v\", time: dd/MM/yyyy HH:mm:ss, zone: Europe/Berlin}";

    assertThat(
            values(
                "v timestamp", berlin, Trap.YEAR_END, Trap.CLOCK_CHANGE, Trap.FRACTION_OF_SECOND))
        .containsExactly(
            "\"31/12/2026 08:41:27\"",
            "\"01/01/2027 08:41:27\"",
            "\"29/03/2026 00:59:59\"",
            "\"29/03/2026 01:00:00\"",
            "\"25/10/2026 00:59:59\"",
            "\"25/10/2026 01:00:00\"");
    assertThat(
            values(
                "v timestamp", berlin.replace("Europe/Berlin", "Asia/Shanghai"), Trap.CLOCK_CHANGE))
        .isEmpty();
  }

  private static List<String> values(String column, String rule, Trap... traps) {
    return OneJob.documents("pairs: [{columns: {v: " + rule + "}}]", List.of(column), 0)
        .trapped()
        .stream()
        .filter(document -> List.of(traps).contains(document.trap()))
        .map(document -> StringUtils.substringBetween(document.lines().get(0), "\"v\":", "}"))
        .toList();
  }

  @Example
  void eachColumnOfAWideTableGetsEachTrapInFewDocuments() {
    List<String> names = IntStream.range(0, 2_000).mapToObj(i -> "c" + i).toList();
    String checks =
        names.stream()
            .map(name -> name + ": $." + name)
            .collect(joining(", ", "pairs: [{columns: {", "}}]"));

    List<Document> documents =
        OneJob.documents(checks, names.stream().map(name -> name + " int").toList(), 0).trapped();

    assertThat(documents).hasSizeLessThan(100);
    assertThat(
            documents.stream()
                .filter(document -> document.trap() == Trap.LARGEST_NUMBER)
                .mapToInt(
                    document -> StringUtils.countMatches(document.lines().get(0), ":2147483647"))
                .sum())
        .isEqualTo(2_000);
  }
}
