package dev.hivecheck.core.check;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** All that a check may ask of Hive. */
public interface Queries {
  /** Streams a query's rows to {@code reader}, until they end or it returns false. */
  void stream(String sql, Predicate<Row> reader);

  /**
   * No result rows may mean no table rows, or a lost result. {@code from} is a query's text from
   * FROM on.
   */
  default void confirmEmpty(String from) {
    if (one("SELECT count(*)\n" + from).number(0) != 0) {
      throw new HivecheckException(
          "Hive returned no result row for a table that has rows, so nothing is known");
    }
  }

  default List<Row> list(String sql) {
    List<Row> rows = new ArrayList<>();
    stream(sql, rows::add);
    return rows;
  }

  /** The row of a query that must give exactly one. */
  default Row one(String sql) {
    List<Row> rows = list(sql);
    if (rows.size() != 1) {
      throw new HivecheckException(
          "Hive returned "
              + Words.count(rows.size(), "result row")
              + " where there must be one, so nothing is known; look for a setting that drops"
              + " results, such as hive.query.result.fileformat=TextFile");
    }
    return rows.get(0);
  }
}
