package dev.hivecheck.core.spec;

import java.math.BigDecimal;

/** How many rows may differ before a check fails: a number of them, or a share. */
public record Tolerance(BigDecimal amount, boolean percent) {
  public static final Tolerance NONE = new Tolerance(BigDecimal.ZERO, false);

  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  public static Tolerance parse(String text) {
    if (text.matches("[0-9]{1,18}")) {
      return new Tolerance(new BigDecimal(text), false);
    }
    if (text.matches("[0-9]{1,3}(\\.[0-9]{1,18})? ?%")) {
      BigDecimal share = new BigDecimal(text.replace("%", "").strip());
      if (share.compareTo(HUNDRED) <= 0) {
        return new Tolerance(share, true);
      }
    }
    throw new IllegalArgumentException(
        "write a whole number of rows, such as 10, or a share up to 100%, such as 0.1%");
  }

  public boolean covers(long differingRows, long rows) {
    BigDecimal most = percent ? amount.multiply(BigDecimal.valueOf(rows)).movePointLeft(2) : amount;
    return BigDecimal.valueOf(differingRows).compareTo(most) <= 0;
  }

  @Override
  public String toString() {
    return amount.toPlainString() + (percent ? "%" : "");
  }
}
