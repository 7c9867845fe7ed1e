package dev.hivecheck.core.engine;

import dev.hivecheck.core.sql.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** All that a check may ask of a server. */
public interface Queries {
  /** Streams a query's rows to {@code reader}, until they end or it returns false. */
  void stream(String sql, Predicate<Row> reader);

  /** The row of a query that must give exactly one. */
  Row one(String sql);

  default List<Row> list(String sql) {
    List<Row> rows = new ArrayList<>();
    stream(sql, rows::add);
    return rows;
  }
}
