package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Times;
import dev.hivecheck.compare.json.Numbers;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The order of {@code latest}. NULL comes first. Two numbers compare by value, also in strings, so
 * that "10" is after "9"; two ISO times by their instants; and any other two values by their text.
 */
final class VersionOrder {
  /** With no exponent, which would make a number of some hexadecimal ids. */
  private static final Pattern DIGITS = Pattern.compile("-?[0-9]{1,99}(\\.[0-9]{1,99})?");

  private VersionOrder() {}

  static int compare(List<Cell> left, List<Cell> right) {
    int order = 0;
    for (int i = 0; order == 0 && i < left.size(); i++) {
      order = compare(left.get(i), right.get(i));
    }
    return order;
  }

  private static int compare(Cell left, Cell right) {
    if (left.isNull() || right.isNull()) {
      return Boolean.compare(right.isNull(), left.isNull());
    }
    BigDecimal leftNumber = number(left);
    BigDecimal rightNumber = number(right);
    if (leftNumber != null && rightNumber != null) {
      return leftNumber.compareTo(rightNumber);
    }
    LocalDateTime leftTime = Times.parse(left.text());
    LocalDateTime rightTime = Times.parse(right.text());
    return leftTime != null && rightTime != null
        ? leftTime.compareTo(rightTime)
        : left.text().compareTo(right.text());
  }

  private static @Nullable BigDecimal number(Cell cell) {
    boolean numeric =
        cell.type() == CellType.STRING
            ? DIGITS.matcher(cell.text()).matches()
            : !cell.type().equals(CellType.BINARY) && Numbers.isNumber(cell.text());
    return numeric ? Numbers.toDecimal(cell.text()) : null;
  }
}
