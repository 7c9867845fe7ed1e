package dev.hivecheck.core.setup;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.TableName;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixtureTest {
  private static final int MANY = 150_000;

  @TempDir static Path folder;

  /** A table's columns, into which files are read. */
  private record Table(List<Column> columns) {
    List<FixtureRows.Line> read(String text, String ending) {
      return read(text.getBytes(UTF_8), ending);
    }

    List<FixtureRows.Line> read(byte[] content, String ending) {
      Path file = folder.resolve("rows." + ending);
      ProjectFiles.write(file, content);
      List<FixtureRows.Line> lines = new ArrayList<>();
      new Fixture(new FixtureFile(file, "rows"), columns).read(lines::add);
      return lines;
    }
  }

  private static Table fixture(String... columns) {
    return new Table(Specs.schema(TableName.parse("t"), columns).columns());
  }

  private static String rows(Table table, String text, String ending) {
    return JsonWriter.write(
        table.read(text, ending).stream().map(FixtureRows.Line::values).toList());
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
          json  | [ ]                  | the array is empty
          json  | [{"id":1},/{"id":2}  | rows:2: the file is not JSON
          json  | {/"id":1/}/{/}       | rows:4: the file is not JSON
          txt   | a                    | the table has 2 columns
          """)
  void namesTheCauseOfABadFile(String ending, String text, String message) {
    assertThatThrownBy(() -> fixture("id int", "name string").read(text.replace('/', '\n'), ending))
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          csv   | id,name/1,名/2,
          jsonl | {"id":1,"name":"名"}/{"id":2}
          json  | [/{"id":1,/"name":"名"},/{"id":2}/]
          """)
  void aFileGivesTheSameRowsHoweverItIsSaved(String ending, String text) {
    Table table = fixture("id int", "name string");
    for (String lineEnd : List.of("\n", "\r\n", "\r", "\r\n\r\n", "\n  \n")) {
      for (String start : List.of("", "\ufeff", "\ufeff" + lineEnd)) {
        assertThat(rows(table, start + text.replace("/", lineEnd), ending))
            .isEqualTo("[[\"1\",\"\\u540D\"],[\"2\",null]]");
      }
    }
    String late = "\n".repeat(20_000) + text.replace('/', '\n');
    for (byte[] other : List.of(late.getBytes(Charset.forName("GBK")), late.getBytes(UTF_16))) {
      assertThatThrownBy(() -> table.read(other, ending)).hasMessageContaining("is not UTF-8");
    }
  }

  @Test
  void aFieldFindsItsColumnWithoutASearch() {
    List<String> names = IntStream.range(0, 2_000).mapToObj(i -> "c" + i).toList();
    AtomicInteger looks = new AtomicInteger();
    List<Column> columns =
        new AbstractList<>() {
          @Override
          public Column get(int index) {
            looks.incrementAndGet();
            return new Column(names.get(index), DataType.parse("string"), false);
          }

          @Override
          public int size() {
            return names.size();
          }
        };
    assertThat(new Table(columns).read((String.join(",", names) + "\n").repeat(2), "csv"))
        .containsExactly(new FixtureRows.Line(2, List.copyOf(names)));
    assertThat(looks).hasValueLessThan(5 * names.size());
  }

  /** Some of them straddle the ends of the parser's buffer. */
  @Test
  void eachElementOfALongArrayKeepsItsTextAndItsLine() {
    List<String> sorts =
        List.of("{\"a\": [%d, \"😀\"]}", "%d", "-%d.50", "\"名\\\"%d\"", "true", "null", "[]");
    Random random = new Random(1);
    List<String> elements =
        IntStream.range(0, 20_000)
            .mapToObj(i -> sorts.get(random.nextInt(sorts.size())).formatted(i))
            .toList();
    List<FixtureRows.Line> lines =
        fixture("line string").read("[" + String.join(",\r\n ", elements) + "]", "json");
    assertThat(lines).extracting(line -> line.values().get(0)).isEqualTo(elements);
    assertThat(lines.get(19_999).number()).isEqualTo(20_000);
  }

  @Test
  void aFileMayBeLargerThanTheHeap() throws IOException {
    Process reader =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-cp",
                System.getProperty("java.class.path"),
                InASmallHeap.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(reader.inputReader(UTF_8).lines().toList())
        .endsWith(
            "log " + MANY,
            "csv " + MANY,
            "jsonl " + MANY,
            "json " + MANY,
            "rows:2: this row does not fit in memory; close its quote, or give Maven more, as with"
                + " MAVEN_OPTS=-Xmx2g");
  }

  /** Copies files of some 20 MB, as a load does, and prints how many rows each has. */
  static final class InASmallHeap {
    private InASmallHeap() {}

    public static void main(String[] args) throws IOException {
      Path folder = Path.of(args[0]);
      String text = "x".repeat(130);
      String object = "{\"line\":\"" + text + "\"}";
      copy(folder.resolve("many.log"), "", text + "\n", text);
      copy(folder.resolve("many.csv"), "line\n", text + "\n", text);
      copy(folder.resolve("many.jsonl"), "", object + "\n", object);
      copy(folder.resolve("many.json"), "[", object + ",", object + "]");
      try {
        copy(folder.resolve("many.csv"), "line\n\"", text + "\n", text);
      } catch (HivecheckException e) {
        System.out.println(e.getMessage());
      }
    }

    private static void copy(Path file, String start, String record, String last)
        throws IOException {
      try (Writer out = Files.newBufferedWriter(file)) {
        out.write(start);
        for (int i = 1; i < MANY; i++) {
          out.write(record);
        }
        out.write(last);
      }
      Column column = new Column("line", DataType.parse("string"), false);
      Fixture fixture = new Fixture(new FixtureFile(file, "rows"), List.of(column));
      int rows =
          ProjectFiles.writeLines(
              file.resolveSibling("copy"),
              out -> fixture.read(line -> out.accept(line.values().toString())));
      System.out.println(ProjectFiles.ending(file) + " " + rows);
    }
  }
}
