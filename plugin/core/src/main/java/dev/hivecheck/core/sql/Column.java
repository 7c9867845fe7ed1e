package dev.hivecheck.core.sql;

import dev.hivecheck.compare.cell.DataType;
import java.util.Optional;

/**
 * A column of a table, with its name in lower case; or a value that is computed from some.
 *
 * @param expression for such a value, its HiveQL
 */
public record Column(String name, DataType type, boolean partition, Optional<String> expression) {
  public Column(String name, DataType type, boolean partition) {
    this(name, type, partition, Optional.empty());
  }

  public String sql() {
    return expression.orElseGet(() -> Sql.name(name));
  }

  /** Whether each value is a scalar of one type, which has a text. */
  public boolean hasSingleValues() {
    return type instanceof DataType.Scalar scalar && !scalar.name().equals("uniontype");
  }
}
