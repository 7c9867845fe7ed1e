package dev.hivecheck.compare.cell;

import java.util.stream.LongStream;

/** Prints numbers straight into a buffer, as {@link Packed} spells them. */
public final class Digits {
  /** A long holds any number of this many digits. */
  public static final int OF_LONG = 18;

  /** No two decimals of up to this many digits have the same nearest double. */
  public static final int OF_DOUBLE = 15;

  /** The same for a float. */
  public static final int OF_FLOAT = 6;

  /** Java prints floating-point numbers with no exponent from here up to {@link #PLAIN_BELOW}. */
  private static final double PLAIN_FROM = 1e-3;

  private static final double PLAIN_BELOW = 1e7;

  private static final long[] POWERS =
      LongStream.iterate(1, power -> 10 * power).limit(OF_LONG + 1).toArray();

  private Digits() {}

  /** For exponents up to {@link #OF_LONG}. */
  public static long powerOfTen(int exponent) {
    return POWERS[exponent];
  }

  /** The number of digits of a value that is not negative; none for zero. */
  private static int count(long value) {
    // 1233 / 4096 is just under the decimal digits that a bit is worth.
    int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
    return value >= POWERS[atLeast] ? atLeast + 1 : atLeast;
  }

  /** Appends the last {@code width} digits of a value that is not negative, padded with zeros. */
  public static void appendPadded(Bytes out, long value, int width) {
    out.reserve(width);
    byte[] bytes = out.array();
    int start = out.length();
    long rest = value;
    int at = start + width;
    for (; at - start > 1; at -= 2) {
      int pair = (int) (rest % 100);
      rest /= 100;
      bytes[at - 1] = (byte) ('0' + pair % 10);
      bytes[at - 2] = (byte) ('0' + pair / 10);
    }
    if (at > start) {
      bytes[start] = (byte) ('0' + rest % 10);
    }
    out.truncate(start + width);
  }

  public static void appendLong(Bytes out, long value) {
    if (value >= 0) {
      appendPadded(out, value, count(value | 1));
    } else {
      // The least long has no opposite, so the last digit goes by itself.
      out.appendByte('-');
      appendPadded(out, -(value / 10), count(-(value / 10)));
      out.appendByte((int) ('0' - value % 10));
    }
  }

  /**
   * Appends {@code unscaled} with its last {@code scale} digits as a fraction, less the zeros that
   * end it. Returns the places that are left.
   */
  public static int appendDecimal(Bytes out, long unscaled, int scale) {
    long digits = unscaled;
    int places = scale;
    for (; places >= 4 && digits % 10_000 == 0; places -= 4) {
      digits /= 10_000;
    }
    for (; places > 0 && digits % 10 == 0; places--) {
      digits /= 10;
    }
    if (places == 0) {
      appendLong(out, digits);
      return 0;
    }
    if (digits < 0) {
      out.appendByte('-');
    }
    long whole = places > OF_LONG ? 0 : Math.abs(digits) / POWERS[places];
    appendLong(out, whole);
    out.appendByte('.');
    appendPadded(out, Math.abs(digits), places);
    return places;
  }

  /**
   * Appends what {@link Double#toString} gives, but takes -0.0 for 0.0, which is the same value.
   */
  public static void appendDouble(Bytes out, double value) {
    if (!appendIfShort(out, value, OF_DOUBLE)) {
      out.append(Double.toString(value + 0.0));
    }
  }

  public static void appendFloat(Bytes out, float value) {
    if (!appendIfShort(out, value, OF_FLOAT)) {
      out.append(Float.toString(value + 0.0f));
    }
  }

  /** Most values were read from a short decimal. Rounding finds it, and dividing proves it. */
  private static boolean appendIfShort(Bytes out, double value, int precision) {
    double size = Math.abs(value);
    int scale = precision - count((long) size);
    if (!(value == 0 || (size >= PLAIN_FROM && size < PLAIN_BELOW)) || scale < 0) {
      return false;
    }
    double unscaled = Math.rint(value * (double) POWERS[scale]);
    boolean exact =
        precision == OF_FLOAT
            ? (float) unscaled / (float) POWERS[scale] == value
            : unscaled / (double) POWERS[scale] == value;
    if (exact && appendDecimal(out, (long) unscaled, scale) == 0) {
      out.appendByte('.');
      out.appendByte('0');
    }
    return exact;
  }

  /** The value of exactly {@code width} digits, of nine at most; negative for any other text. */
  public static int read(byte[] bytes, int start, int width) {
    int value = 0;
    int faults = 0;
    for (int at = start; at < start + width; at++) {
      int digit = bytes[at] - '0';
      faults |= digit | (9 - digit);
      value = 10 * value + digit;
    }
    return faults < 0 ? -1 : value;
  }
}
