package dev.hivecheck.core.sql;

import dev.hivecheck.compare.cell.DataType;

/** A column of a table, with its name in lower case. */
public record Column(String name, DataType type, boolean partition) {
  public String sql() {
    return Sql.name(name);
  }
}
