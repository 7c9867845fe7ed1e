package dev.hivecheck.compare.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Positive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionTest {
  private static String apply(Conversion step, String json) {
    try {
      Conversion sent = Conversion.decode(JsonReader.readValid(JsonWriter.write(step.encode())));
      return JsonWriter.write(sent.apply(JsonReader.readValid(json)));
    } catch (UnreadableValueException e) {
      return e.reason();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          epoch-millis      | Asia/Shanghai    |             | NANOS   | 1796083200250                 | "2026-12-01 08:00:00.25"
          epoch-millis      | UTC              |             | SECONDS | "1796083200999"               | "2026-12-01 00:00:00"
          epoch-millis      | UTC              |             | NANOS   | -1                            | "1969-12-31 23:59:59.999"
          epoch-seconds     | UTC              |             | NANOS   | 1.7960832005E9                | "2026-12-01 00:00:00.5"
          epoch-micros      | UTC              |             | MILLIS  | 1796083200001999              | "2026-12-01 00:00:00.001"
          epoch-seconds     | America/New_York | HH:mm XXX   | NANOS   | 1793512799                    | "01:59 -04:00"
          epoch-seconds     | America/New_York | HH:mm XXX   | NANOS   | 1793512800                    | "01:00 -05:00"
          epoch-seconds     | UTC              |             | NANOS   | 1796083200250                 | outside the years 1 to 9999, as epoch-seconds
          epoch-seconds     | UTC              |             | NANOS   | 1e999999999                   | a number beyond the range of any column
          epoch-seconds     | UTC              |             | NANOS   | 0.0000000001                  | finer than a nanosecond, as epoch-seconds
          epoch-millis      | UTC              |             | NANOS   | ""                            | not a number
          epoch-millis      | UTC              |             | NANOS   | null                          | null
          iso               | Asia/Shanghai    | yyyyMMdd    | NANOS   | "2026-12-30T23:00:00-01:00"   | "20261231"
          iso               | Asia/Shanghai    |             | NANOS   | "2026-12-01 00:00:00"         | "2026-12-01 08:00:00"
          iso               | America/Sao_Paulo|             | NANOS   | "2018-11-04"                  | "2018-11-04 00:00:00"
          iso               | UTC              |             | NANOS   | "2026-11-31T00:00:00Z"        | not an ISO time
          dd/MMM/yyyy:HH:mm:ss Z | UTC         |             | NANOS   | "01/DEC/2026:08:00:00 +0800"  | "2026-12-01 00:00:00"
          M/d/yy h:mm a     | UTC              |             | NANOS   | "12/1/26 1:05 pm"             | "2026-12-01 13:05:00"
          yyyyMMddHHmmssSSS | UTC              |             | NANOS   | 20261201080000250             | "2026-12-01 08:00:00.25"
          yyyyMMddHH        | UTC              |             | NANOS   | "2026120108"                  | "2026-12-01 08:00:00"
          uuuu-MM-dd HH:mm VV | UTC            |             | NANOS   | "2026-12-01 08:00 Asia/Tokyo" | "2026-11-30 23:00:00"
          yyyyMMdd          | America/New_York |             | NANOS   | "20261201"                    | "2026-12-01 00:00:00"
          yyyyMMdd          | UTC              |             | NANOS   | "20260229"                    | not a time like yyyyMMdd
          """)
  void readsATime(
      String syntax,
      String zone,
      String format,
      ChronoUnit precision,
      String json,
      String expected) {
    assertThat(
            apply(
                new TimeConversion(new TimeSyntax(syntax), ZoneId.of(zone), format, precision),
                json))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          100  | 1999                           | 19.99
          100  | "2000"                         | 20
          100  | 123456789012345678901234567891 | 1234567890123456789012345678.91
          0.01 | 1.5e1                          | 1500
          1024 | 1                              | 0.0009765625
          100  | -0                             | 0
          100  | "007"                          | not a number
          100  | true                           | not a number
          """)
  void divides(String divisor, String json, String expected) {
    assertThat(apply(new Division(divisor), json)).isEqualTo(expected);
  }

  @Property(seed = "15")
  void aQuotientThatEndsIsExact(@ForAll BigDecimal quotient, @ForAll @Positive BigInteger factor) {
    BigDecimal divisor = new BigDecimal(factor, 3);

    assertThat(
            new BigDecimal(
                apply(
                    new Division(divisor.toPlainString()), quotient.multiply(divisor).toString())))
        .isEqualByComparingTo(quotient);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          1      | "one"  | "one"
          "1"    | "one"  | "one"
          1.0    | "one"  | "one"
          "1.0"  | "1.0"  | "other"
          "null" | null   | null
          null   | null   | "other"
          """)
  void looksAValueUp(String json, String without, String withOtherwise) {
    ValueList from = new ValueList(List.of("1", "null"));

    assertThat(apply(new Lookup(from, Arrays.asList("one", null)), json)).isEqualTo(without);
    assertThat(apply(new Lookup(from, Arrays.asList("one", null, "other")), json))
        .isEqualTo(withOtherwise);
  }

  @Test
  void trimsSpacesAloneAndKeepsANumberANumber() {
    assertThat(apply(new TextChange(TextChange.Operation.TRIM), "\"  a b\\n \""))
        .isEqualTo("\"a b\\n\"");
    assertThat(apply(new TextChange(TextChange.Operation.UPPER), "1.50")).isEqualTo("1.50");
    assertThat(apply(new TextChange(TextChange.Operation.UPPER), "null")).isEqualTo("null");
  }
}
