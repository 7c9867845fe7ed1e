package dev.hivecheck.compare.fast;

/** Tests on up to sixteen bytes at once, given as two words with the first byte lowest. */
final class ShortText {
  static final long HIGH_BITS = 0x8080808080808080L;
  static final long TRUE = 0x65757274L;
  static final long FALSE = 0x65736c6166L;
  static final long NULL = 0x6c6c756eL;

  private static final long ONES = 0x0101010101010101L;

  private ShortText() {}

  /** The bytes before the first quote, backslash, control character or non-ASCII byte; else 16. */
  static int plainBytes(long low, long high) {
    return bytesBefore(stops(low), stops(high));
  }

  /** The bytes before the first that is no digit; else 16. */
  static int digits(long low, long high) {
    return bytesBefore(nonDigits(low), nonDigits(high));
  }

  /** A high bit marks the first stop. Borrows may mark bytes after it too. */
  static long stops(long word) {
    return (word
            | (word - ' ' * ONES)
            | ((word ^ ('"' * ONES)) - ONES)
            | ((word ^ ('\\' * ONES)) - ONES))
        & HIGH_BITS;
  }

  static long nonDigits(long word) {
    return (word | (word - '0' * ONES) | (word + (0x7f - '9') * ONES)) & HIGH_BITS;
  }

  /** The bytes before the first that is marked; else 8. */
  static int bytesBefore(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** With no branch, since text of random lengths would mispredict it. */
  private static int bytesBefore(long lowMarks, long highMarks) {
    int bits = Long.numberOfTrailingZeros(lowMarks);
    return (bits + (Long.numberOfTrailingZeros(highMarks) & -(bits >>> 6))) >>> 3;
  }
}
