package dev.hivecheck.core.sql;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.yaml.Text;
import java.math.BigDecimal;

/** A column of a table, with its name in lower case. */
public record Column(String name, HiveType type, boolean partition) {
  public String sql() {
    return Sql.name(name);
  }

  /** A user's text as a constant that compares with this column exactly. */
  public String literal(Text value) {
    // Hive would compare a string with a number as two doubles, and lose digits.
    if (type.is(CellType.NUMBER) && value.value().matches("-?[0-9]+(\\.[0-9]+)?")) {
      return Sql.call("CAST", Sql.literal(value.value()) + " AS " + fitting(value));
    }
    if (type.is(CellType.NUMBER) || !(type instanceof HiveType.Scalar)) {
      throw new HivecheckException(
          value.at(),
          "%s does not fit %s, which is %s".formatted(Words.quoted(value.value()), name, type));
    }
    return Sql.literal(value.value());
  }

  private String fitting(Text number) {
    BigDecimal value = new BigDecimal(number.value());
    return value.scale() == 0 && value.precision() < 19
        ? "BIGINT"
        : "DECIMAL(38," + value.scale() + ")";
  }
}
