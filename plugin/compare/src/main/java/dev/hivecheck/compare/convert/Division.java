package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/**
 * {@code divide}. A quotient that never ends has more digits than any type, so a column rounds it.
 */
public final class Division extends Conversion {
  private static final int SPARE_DIGITS = 60;

  private final String text;
  private final BigDecimal divisor;
  private final boolean byPowerOfTen;

  /** Throws {@link IllegalArgumentException}, with the fix in its message, for a bad divisor. */
  public Division(String divisor) {
    if (!divisor.matches("[0-9]{1,38}(\\.[0-9]{1,76})?([eE][+-]?[0-9]{1,3})?")
        || new BigDecimal(divisor).signum() == 0) {
      throw new IllegalArgumentException("write a number above zero, such as 100");
    }
    this.text = divisor;
    this.divisor = new BigDecimal(divisor).stripTrailingZeros();
    this.byPowerOfTen = this.divisor.unscaledValue().equals(BigInteger.ONE);
  }

  public BigDecimal divisor() {
    return divisor;
  }

  @Override
  public Json apply(Json value) throws UnreadableValueException {
    if (value.is(Json.Type.NULL)) {
      return value;
    }
    BigDecimal quotient = divide(number(value)).stripTrailingZeros();
    return Json.scalar(
        Json.Type.NUMBER,
        Math.abs(quotient.scale()) < SPARE_DIGITS ? quotient.toPlainString() : quotient.toString());
  }

  /** A quotient that ends has at most four more digits for each of the divisor's. */
  private BigDecimal divide(BigDecimal number) {
    return byPowerOfTen
        ? number.scaleByPowerOfTen(divisor.scale())
        : number.divide(
            divisor, new MathContext(number.precision() + 4 * divisor.precision() + SPARE_DIGITS));
  }

  @Override
  public List<?> encode() {
    return Arrays.asList("divide", text);
  }
}
