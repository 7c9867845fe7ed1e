package dev.hivecheck.core.sql;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.yaml.Text;
import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;

/** A column of a table, with its name in lower case. */
public record Column(String name, HiveType type, boolean partition) {
  public String sql() {
    return Sql.name(name);
  }

  /**
   * HiveQL for the column's value. A CHAR loses its padding, by which Hive 3.1 misses its
   * partitions.
   */
  public String value() {
    return type.unpadded(sql());
  }

  /** A user's text as a constant that compares with this column exactly. */
  public String literal(Text value) {
    if (!(type instanceof HiveType.Scalar scalar) || scalar.cellType().isEmpty()) {
      throw new HivecheckException(
          value.at(),
          "%s is %s, which \"partition\" cannot name; pick its rows with \"where\""
              .formatted(name, type));
    }
    String text = ScalarText.of(value.value(), scalar).orElseThrow(() -> misfit(value));
    return switch (scalar.cellType().get()) {
      case BOOLEAN -> text;
      // Hive would compare a string with a number as two doubles, and lose digits.
      case NUMBER -> cast(text, exactType(new BigDecimal(text)));
      case FLOAT, DOUBLE, TIMESTAMP -> cast(text, scalar.text());
      default -> Sql.literal(scalar.name().equals("char") ? StringUtils.stripEnd(text, " ") : text);
    };
  }

  private static String cast(String text, String type) {
    return "CAST(" + Sql.literal(text) + " AS " + type + ")";
  }

  private static String exactType(BigDecimal number) {
    return number.scale() == 0 && number.precision() < 19
        ? "BIGINT"
        : "DECIMAL(38," + number.scale() + ")";
  }

  private HivecheckException misfit(Text value) {
    String form =
        type.is(CellType.DATE) ? "a day of the calendar, as in 2026-12-01" : "a value of that type";
    return new HivecheckException(
        value.at(),
        "%s does not fit %s, which is %s; write %s, or several as a list in the spec: [a, b]"
            .formatted(Words.quoted(value.value()), name, type, form));
  }
}
