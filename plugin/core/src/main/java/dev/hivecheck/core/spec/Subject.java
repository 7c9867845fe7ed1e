package dev.hivecheck.core.spec;

import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.stream.Stream;

/** The table that a check is about, and its columns if the spec names them. */
public record Subject(TableName table, List<String> columns) {
  /** As {@code db.table}. */
  public String qualifiedTable() {
    return table.in("default").toString();
  }

  public Stream<String> qualifiedColumns() {
    return columns.stream().map(column -> qualifiedTable() + "." + column);
  }
}
