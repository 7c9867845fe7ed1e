package dev.hivecheck.core.proof;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;

/** One spelling for the scalars of each type, so that the same text proves the same value. */
public final class Spelling {
  private static final String TRAILING_ZEROS =
      Sql.literal("\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z");
  private static final String TIME =
      Sql.literal(
          "\\A(\\d{4}-\\d\\d-\\d\\d)[T"
              + " ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z");

  private Spelling() {}

  /** A column's value. */
  public static String ofValue(String value, HiveType type) {
    return respell(type.asText(value), type);
  }

  /** Text from a source, which equals a value of this type if it is then spelt the same. */
  public static String ofText(String text, HiveType type) {
    // NaN and Infinity are no JSON numbers, and a year beyond 9999 no date.
    boolean floating = type.is(CellType.FLOAT) || type.is(CellType.DOUBLE);
    boolean time = type.is(CellType.DATE) || type.is(CellType.TIMESTAMP);
    String doubtful = floating ? "'[NI]'" : "'\\\\A(?!\\\\d{4}-)'";
    return floating || time
        ? "if(%s RLIKE %s, '?', %s)".formatted(text, doubtful, respell(text, type))
        : respell(text, type);
  }

  private static String respell(String text, HiveType type) {
    if (type.is(CellType.STRING)) {
      // Most functions would read every malformed byte as U+FFFD.
      return Sql.call("hex", text);
    }
    if (type.is(CellType.TIMESTAMP)) {
      return Sql.call("regexp_replace", text, TIME, "'$1 $2$3'");
    }
    boolean fractional =
        type.is(CellType.FLOAT) || type.is(CellType.DOUBLE) || type.is(CellType.NUMBER);
    return fractional ? Sql.call("regexp_replace", text, TRAILING_ZEROS, "'$1$2'") : text;
  }
}
