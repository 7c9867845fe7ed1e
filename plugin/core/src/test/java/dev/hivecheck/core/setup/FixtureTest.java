package dev.hivecheck.core.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.sql.TableName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixtureTest {
  private static Fixture fixture(String... columns) {
    return new Fixture("rows", Specs.schema(TableName.parse("t"), columns).columns());
  }

  private static String rows(Fixture fixture, String text, String ending) {
    return JsonWriter.write(
        fixture.read(text, ending).stream().map(FixtureRows.Line::values).toList());
  }

  @Test
  void csvKeepsNullAndTheEmptyStringApart() {
    assertThat(
            rows(
                fixture("a string", "b int", "c array<int>"),
                "\r\n B ,A,c\r\n 007 ,\"\",\"[1,null]\"\r\n,,\r\n\\N,\"x\r\ny\",\r\n",
                "csv"))
        .isEqualTo("[[\"\",\"7\",[\"1\",null]],[\"x\\r\\ny\",null,null]]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "jsonl"})
  void aPrettyPrintedArrayGivesItsElements(String ending) {
    String text =
        "[\r\n  {\r\n    \"a\": 1.50,\r\n    \"b\": \" x \"\r\n  },\r\n  {\"a\": \"no\"}\r\n]\r\n";

    assertThat(fixture("line string").read(text, ending))
        .extracting(line -> line.values().get(0))
        .containsExactly("{\"a\": 1.50,\"b\": \" x \"}", "{\"a\": \"no\"}");
    assertThatThrownBy(() -> fixture("a double", "b string").read(text, ending))
        .hasMessageStartingWith("rows:6: \"no\" does not fit");
    assertThatThrownBy(() -> fixture("line string").read(text.replace("\"no\"", "no"), ending))
        .hasMessageStartingWith("rows:6: the file is not JSON");
  }

  @Test
  void anArrayOnOneLineIsARecordOnlyInAFileOfLines() {
    assertThat(fixture("line string").read("[{},{}]", "json")).hasSize(2);
    assertThat(fixture("line string").read("[{},{}]", "jsonl")).hasSize(1);
  }

  @Test
  void aOneColumnTableTakesWholeLinesUnlessEachNamesThatColumn() {
    assertThat(rows(fixture("line string"), "{\"line\":1}\n\n{broken\n", "jsonl"))
        .isEqualTo("[[\"{\\\"line\\\":1}\"],[\"{broken\"]]");
    assertThat(rows(fixture("line string"), "{\"line\":1.50}\n", "jsonl"))
        .isEqualTo("[[\"1.50\"]]");
    assertThat(rows(fixture("line string"), " a,b \n", "log")).isEqualTo("[[\" a,b \"]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          int                 | 3000000000
          int                 | 1.7
          int                 | ""
          tinyint             | 128
          bigint              | 1e999999999
          decimal(4,2)        | 1.005
          decimal(4,2)        | 100
          float               | 1e39
          boolean             | 1
          date                | "01/02/2026"
          date                | "2026-02-30"
          timestamp           | 1700000000
          varchar(2)          | "abc"
          array<int>          | [1,"x"]
          map<int,int>        | {"1":1,"01":2}
          struct<a:int>       | [1]
          """)
  void aValueThatDoesNotFitIsAnErrorWithItsLine(String type, String value) {
    assertThatThrownBy(
            () -> fixture("id int", "v " + type).read("{}\n\n{\"v\":" + value + "}", "jsonl"))
        .hasMessageStartingWith("rows:3: ")
        .hasMessageContaining("does not fit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          csv   | id;name/1;x          | rows:1: the header's names are not separated by commas
          csv   | id,nmae/1,x          | did you mean "name"
          csv   | id, name/1, x        | each comma has a space after it
          csv   | /                    | the file is empty
          csv   | id,ID/1,2            | names a column twice
          csv   | id,name/1,"a/b"/2    | rows:4: the line has 1 field
          csv   | id,name/1,"a         | rows:2: not valid CSV
          jsonl | [{"id":1}]           | one JSON object a line
          jsonl | {"id":1,"id":2}      | is repeated
          txt   | a                    | the table has 2 columns
          """)
  void namesTheCauseOfABadFile(String ending, String text, String message) {
    assertThatThrownBy(() -> fixture("id int", "name string").read(text.replace('/', '\n'), ending))
        .hasMessageContaining(message);
  }
}
