package dev.hivecheck.core.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WithClauseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT t FROM t                                      | SELECT t FROM (X) t
          SELECT t.a, t FROM `T` AS u WHERE f(a, t) > 'FROM t' | SELECT t.a, t FROM (X) AS u WHERE f(a, t) > 'FROM t'
          SELECT * FROM db.t, t LEFT JOIN t u ON f(1, t), t.t  | SELECT * FROM db.t, (X) t LEFT JOIN (X) u ON f(1, t), t.t
          SELECT * FROM (t JOIN (SELECT a, t FROM t) u), t v   | SELECT * FROM ( (X) t JOIN (SELECT a, t FROM (X) t) u), (X) v
          SELECT * FROM t LATERAL VIEW posexplode(a) e AS i, t | SELECT * FROM (X) t LATERAL VIEW posexplode(a) e AS i, t
          , u AS (SELECT a FROM t) SELECT a FROM u ORDER BY a, t | SELECT a FROM (SELECT a FROM (X) t) u ORDER BY a, t
          """)
  void aNameIsReplacedWhereItStandsForATable(String rest, String expected) {
    String query = "SELECT ')' FROM t";

    assertThat(WithClause.inline("(WITH t AS (" + query + ") " + rest + ")"))
        .isEqualTo("(" + expected.replace("X", query) + ")");
  }

  @Test
  void aQueryThatDoublesWithEachNameIsRefused() {
    String names =
        IntStream.range(1, 60)
            .mapToObj(i -> ", t%d AS (SELECT * FROM t%2$d a, t%2$d b)".formatted(i, i - 1))
            .collect(joining());

    assertThatThrownBy(
            () -> WithClause.inline("(WITH t0 AS (SELECT 1)" + names + " SELECT * FROM t59)"))
        .hasMessageContaining("past the limit");
  }
}
