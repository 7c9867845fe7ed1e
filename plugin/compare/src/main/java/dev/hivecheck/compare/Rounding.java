package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Tells a number that is stored whole from one that its column's type has rounded. */
final class Rounding {
  /** Programs print a double with up to this many digits, and not always with the nearest ones. */
  private static final int DOUBLE_DIGITS = 17;

  /** Beyond these bounds no DECIMAL has a digit, and an exponent may be too large to expand. */
  private static final double BELOW_ANY_DECIMAL = 1e-40;

  private static final double ABOVE_ANY_DECIMAL = 1e40;

  private Rounding() {}

  /** Compares any text with a cell of a numeric type. */
  static Match compare(String source, Cell stored) {
    boolean floating = stored.type() != CellType.NUMBER;
    String canonical = Numbers.canonical(source);
    if (canonical == null) {
      return Match.of(floating && Numbers.isNotFinite(source) && source.equals(stored.text()));
    }
    if (source.equals(stored.text()) || canonical.equals(Numbers.canonical(stored.text()))) {
      return Match.EQUAL;
    }
    if (floating) {
      return compareFloating(source, canonical, stored);
    }
    return stored.isDecimal() && roundsTo(canonical, stored) ? Match.ROUNDED : Match.DIFFERENT;
  }

  private static Match compareFloating(String source, String canonical, Cell stored) {
    boolean single = stored.type() == CellType.FLOAT;
    double value = single ? Float.parseFloat(stored.text()) : Double.parseDouble(stored.text());
    double nearest = Double.parseDouble(source);
    // A job may go to FLOAT at once, or by way of DOUBLE.
    boolean held =
        single ? value == Float.parseFloat(source) || value == (float) nearest : value == nearest;
    if (!held || !Double.isFinite(value)) {
      return Match.DIFFERENT;
    }
    if (value == 0) {
      return Match.ROUNDED;
    }
    BigDecimal exact = new BigDecimal(canonical);
    boolean printedFromADouble =
        !single
            && Math.abs(value) >= Double.MIN_NORMAL
            && exact.precision() <= DOUBLE_DIGITS
            && !source.matches("-?[0-9]+");
    return printedFromADouble
            || new BigDecimal(value).round(new MathContext(exact.precision())).compareTo(exact) == 0
        ? Match.EQUAL
        : Match.ROUNDED;
  }

  private static boolean roundsTo(String canonical, Cell decimal) {
    double size = Math.abs(Double.parseDouble(canonical));
    if (size > ABOVE_ANY_DECIMAL) {
      return false;
    }
    BigDecimal exact = size < BELOW_ANY_DECIMAL ? BigDecimal.ZERO : new BigDecimal(canonical);
    return exact
            .setScale(decimal.scale(), RoundingMode.HALF_UP)
            .compareTo(new BigDecimal(decimal.text()))
        == 0;
  }
}
