package dev.hivecheck.compare.json;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON numbers by decimal value. Nothing is expanded, so {@code 1e999999999} costs nothing. */
public final class Numbers {
  public static final int MAX_DIGITS = 1_000;

  private static final Pattern NUMBER =
      Pattern.compile("(-?)(0|[1-9][0-9]*+)(?:\\.([0-9]++))?+(?:[eE]([+-]?[0-9]++))?+");

  private Numbers() {}

  /**
   * Whether the text is a JSON number and nothing else: not {@code 007}, {@code +1} or {@code 1.}.
   */
  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches() && !isTooLong(text);
  }

  /**
   * Whether the text is how Hive and most JSON writers spell a value that JSON has no number for.
   */
  public static boolean isNotFinite(String text) {
    return text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity");
  }

  /** Whether both are JSON numbers of one value. */
  public static boolean sameValue(String left, String right) {
    String value = canonical(left);
    return value != null && (left.equals(right) || value.equals(canonical(right)));
  }

  /** The one spelling of a number's value, such as {@code 15e-1}; null for other text. */
  public static @Nullable String canonical(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches() || isTooLong(text)) {
      return null;
    }
    String fraction = number.group(3) == null ? "" : number.group(3);
    String digits = number.group(2) + fraction;
    int first = 0;
    int last = digits.length();
    while (first < last && digits.charAt(first) == '0') {
      first++;
    }
    if (first == last) {
      return "0";
    }
    while (digits.charAt(last - 1) == '0') {
      last--;
    }
    BigInteger written =
        number.group(4) == null ? BigInteger.ZERO : new BigInteger(number.group(4));
    long shift = (long) digits.length() - last - fraction.length();
    return number.group(1)
        + digits.substring(first, last)
        + 'e'
        + written.add(BigInteger.valueOf(shift));
  }

  static boolean isTooLong(String number) {
    return number.length() > MAX_DIGITS
        && number.chars().filter(Character::isDigit).count() > MAX_DIGITS;
  }

  /**
   * A number to compute with; null if it is so large or so small that expanding it would be costly.
   */
  public static @Nullable BigDecimal toDecimal(String number) {
    try {
      BigDecimal value = new BigDecimal(number);
      return Math.abs((long) value.scale()) <= MAX_DIGITS ? value : null;
    } catch (NumberFormatException exponentOverflows) {
      return null;
    }
  }
}
