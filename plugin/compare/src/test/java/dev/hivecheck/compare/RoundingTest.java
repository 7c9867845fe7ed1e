package dev.hivecheck.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonReader;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundingTest {
  private static Cell cell(String type, String text) {
    return type.matches("\\d+")
        ? Cell.decimal(text, Integer.parseInt(type))
        : Cell.scalar(CellType.valueOf(type), text);
  }

  /** A type that is a number is a DECIMAL with that many places. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          1234567890123456789,   DOUBLE, 1.2345678901234568E18, ROUNDED
          9007199254740993,      DOUBLE, 9.007199254740992E15,  ROUNDED
          9007199254740992,      DOUBLE, 9.007199254740992E15,  EQUAL
          1152921504606846976,   DOUBLE, 1.152921504606847E18,  EQUAL
          0.10000000000000001,   DOUBLE, 0.1,                   EQUAL
          0.30000000000000003,   DOUBLE, 0.30000000000000004,   EQUAL
          0.1234567890123456789, DOUBLE, 0.12345678901234568,   ROUNDED
          1e-400,                DOUBLE, 0.0,                   ROUNDED
          1e-999999999999,       DOUBLE, 0.0,                   ROUNDED
          0.1,                   FLOAT,  0.1,                   EQUAL
          0.10000000000,         FLOAT,  0.1,                   EQUAL
          0.10000000149011612,   FLOAT,  0.1,                   EQUAL
          1234567.89,            FLOAT,  1234567.9,             ROUNDED
          16777217,              FLOAT,  1.6777216E7,           ROUNDED
          1234567.89,            FLOAT,  1234567.8,             DIFFERENT
          1e39,                  FLOAT,  Infinity,              DIFFERENT
          1.255,                 2,      1.26,                  ROUNDED
          -1.255,                2,      -1.26,                 ROUNDED
          1.255,                 2,      1.25,                  DIFFERENT
          1.255,                 2,      1.3,                   DIFFERENT
          1e-999999999999,       2,      0,                     ROUNDED
          1e999999999999,        2,      0,                     DIFFERENT
          1.5,                   0,      2,                     ROUNDED
          1.5,                   NUMBER, 2,                     DIFFERENT
          """)
  void tellsARoundedNumberFromAKeptAndAChangedOne(
      String number, String type, String stored, Match match) {
    Cell cell = Packed.read(Packed.of(List.of(cell(type, stored))), 0);
    Cell inAnArray = Rows.nested(CellType.ARRAY, cell);

    assertThat(Equality.compare(JsonReader.readValid(number), cell)).isEqualTo(match);
    assertThat(Equality.compare(JsonReader.readValid("[" + number + "]"), inAnArray))
        .isEqualTo(match);
    assertThat(CopyEquality.compare(Rows.nested(CellType.ARRAY, cell("NUMBER", number)), inAnArray))
        .isEqualTo(match);
  }

  @Property(seed = "1", tries = 5_000)
  void aDoubleKeepsAnIdJustIfItsDigitsComeBack(@ForAll Random random) {
    long id = random.nextLong() >>> random.nextInt(1, 14) | 1;
    Cell stored = cell("DOUBLE", Double.toString(id));

    assertThat(Equality.compare(JsonReader.readValid(Long.toString(id)), stored))
        .isEqualTo(id < 1L << 53 ? Match.EQUAL : Match.ROUNDED);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          BOOLEAN, true,        STRING,  TRUE,                EQUAL
          BOOLEAN, true,        STRING,  FALSE,               DIFFERENT
          STRING,  TRUE,        BOOLEAN, true,                EQUAL
          STRING,  yes,         BOOLEAN, true,                DIFFERENT
          STRING,  true,        STRING,  TRUE,                DIFFERENT
          2,       1.5,         STRING,  1.50,                EQUAL
          STRING,  1.5,         STRING,  1.50,                DIFFERENT
          FLOAT,   0.1,         DOUBLE,  0.1,                 EQUAL
          FLOAT,   0.1,         DOUBLE,  0.10000000149011612, EQUAL
          DOUBLE,  0.1,         FLOAT,   0.1,                 EQUAL
          DOUBLE,  0.123456789, FLOAT,   0.12345679,          ROUNDED
          DOUBLE,  NaN,         FLOAT,   NaN,                 EQUAL
          """)
  void whatACastWritesEqualsItsSource(
      String from, String original, String to, String copy, Match match) {
    assertThat(CopyEquality.compare(cell(from, original), cell(to, copy))).isEqualTo(match);
  }
}
