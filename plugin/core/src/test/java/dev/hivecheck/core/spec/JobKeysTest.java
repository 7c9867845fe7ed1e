package dev.hivecheck.core.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.core.Specs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes in the keys that say what a job does. Each has its line, and its fix. */
class JobKeysTest {
  @TempDir Path folder;

  private void assertRefused(String source, String column, int line, String message) {
    String yaml =
        "tables:\n  - table: t\n    key: [id]\n    source: {json: j, %s}\n    pairs: [{columns: {c: {path: $.c, %s}}}]"
            .formatted(source, column);

    assertThatThrownBy(() -> Specs.read(folder, yaml))
        .hasMessageContainingAll("have 1 mistake:\nevents.yaml:" + line + ":", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          time: iso, zone: Asia/Shangai           | did you mean "Asia/Shanghai"?
          time: iso, zone: CST                    | write a region such as Asia/Shanghai
          time: epoch_millis                      | write epoch-seconds, epoch-millis
          time: yyyy-MM-ddTHH:mm                  | with plain letters in single quotes
          time: yyyy-MM                           | it needs the year, month and day
          time: yyyy-MM-dd hh:mm                  | write HH
          time: iso, format: YYYYMMdd             | write yyyy
          time: iso, format: yyyy-mm-dd           | write MM
          time: iso, format: yyyyMMDD             | write dd
          time: iso, format: "HH:MM:ss"           | write mm
          time: iso, truncate: days               | choose from seconds, millis
          zone: UTC                               | "zone" goes with "time"
          time: iso, divide: 1000                 | either "divide" or "time"
          divide: 0                               | a number above zero
          text: [capitalise]                            | choose from trim, lower, upper
          otherwise: x                            | "otherwise" goes with "values"
          values: {}                              | "values" is empty
          values: {a: 1, a: 2}                    | is repeated
          allow: [missing-row]                    | move it to the pair's
          """)
  void inAColumn(String column, String message) {
    assertRefused("table: s", column, 5, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          table: s, keep: {type: pay}                              | a path starts with $
          table: s, keep: {}                                       | names no path
          table: s, drop: {$.a: []}                                | is an empty list
          table: s, each: "@.items"                                | start this path with $
          table: s, each: [$.a, "@@.b"]                            | @@ needs 2 steps
          table: s, each: [$.a, "@index"]                          | write @.index
          table: s, each: $.a, key: "$.b[@@index]"                 | @@ needs 2 steps
          table: s, each: {outer: true}                            | "path" is missing
          table: s, key: {path: $.id, allow: different-value}      | cannot be allowed for this value alone
          table: s, distinct: rows                                 | choose from true, false, values
          table: s, query: SELECT 1                                | either "table" or "query"
          query: SELECT 1; DROP TABLE t                            | remove the other statements
          query: DROP TABLE t                                      | this is one SELECT
          query: FROM s INSERT OVERWRITE DIRECTORY '/x' SELECT *   | writes nothing
          query: WITH a AS (SELECT 1) /**/INSERT/**/INTO t SELECT 1 | writes nothing
          query: SELECT 1) a UNION ALL SELECT * FROM (SELECT 2     | brackets do not match
          query: SELECT TRANSFORM (j) USING 'tee x' FROM s         | run code
          query: "SELECT `Reflect` ('a', 'b')"                     | run code
          """)
  void inASource(String source, String message) {
    assertRefused(source, "default: 0", 4, message);
  }

  @Test
  void wordsInAQuerysStringsAndCommentsAreText() {
    Suite suite =
        Specs.read(
            folder,
            "tables:\n"
                + "- table: t\n"
                + "  source:\n"
                + "    query: |\n"
                + "      -- insert; later\n"
                + "      SELECT 'insert;', `insert` FROM s JOIN u USING (id); -- done\n");

    assertThat(suite.specs().get(0).tables().get(0).table().source().orElseThrow().relation().sql())
        .isEqualTo("(SELECT 'insert;', `insert` FROM s JOIN u USING (id)) source_query");
  }

  @Test
  void nullIsNullOnlyWithoutQuotes() {
    Suite suite =
        Specs.read(
            folder,
            "tables: [{table: t, source: {table: s, json: j, keep: {$.a: [null, 'null', ~]}}}]");

    RowFilter filter =
        suite
            .specs()
            .get(0)
            .tables()
            .get(0)
            .table()
            .source()
            .orElseThrow()
            .rows()
            .documentFilters()
            .get(0);
    assertThat(filter.cases().get(0).get(0).values().texts()).containsExactly(null, "null", null);
  }
}
