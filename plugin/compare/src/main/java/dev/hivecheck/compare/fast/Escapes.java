package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;

/** JSON's escapes and UTF-8's sequences, on bytes that end in a zero. */
final class Escapes {
  private static final String LETTERS = "\"\\/bfnrt";
  private static final String MEANINGS = "\"\\/\b\f\n\r\t";
  private static final int UNICODE_ESCAPE = 6;

  private Escapes() {}

  /** Appends the character that the escape at {@code at} means. Returns where it ends, or -1. */
  static int appendUnescaped(byte[] bytes, int at, Bytes out) {
    if (bytes[at + 1] != 'u') {
      int letter = LETTERS.indexOf(bytes[at + 1]);
      if (letter < 0) {
        return -1;
      }
      out.appendByte(MEANINGS.charAt(letter));
      return at + 2;
    }
    int unit = codeUnit(bytes, at);
    if (unit >= 0 && !Character.isSurrogate((char) unit)) {
      appendUtf8(unit, out);
      return at + UNICODE_ESCAPE;
    }
    int low = unit < 0 ? -1 : codeUnit(bytes, at + UNICODE_ESCAPE);
    if (low < 0 || !Character.isSurrogatePair((char) unit, (char) low)) {
      return -1;
    }
    appendUtf8(Character.toCodePoint((char) unit, (char) low), out);
    return at + 2 * UNICODE_ESCAPE;
  }

  private static int codeUnit(byte[] bytes, int at) {
    if (bytes[at] != '\\' || bytes[at + 1] != 'u') {
      return -1;
    }
    int unit = 0;
    for (int i = 2; i < UNICODE_ESCAPE; i++) {
      int digit = Character.digit(bytes[at + i], 16);
      if (digit < 0) {
        return -1;
      }
      unit = unit << 4 | digit;
    }
    return unit;
  }

  private static void appendUtf8(int codePoint, Bytes out) {
    if (codePoint < 0x80) {
      out.appendByte(codePoint);
      return;
    }
    int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    out.appendByte((0xff80 >> following) | (codePoint >> (6 * following)));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
      out.appendByte(0x80 | ((codePoint >> shift) & 0x3f));
    }
  }

  /** Whether the bytes are well-formed, so that equal text means equal bytes. */
  static boolean isUtf8(Bytes buffer, int start, int length) {
    int end = start + length;
    int at = start;
    while (at < end) {
      long nonAscii = buffer.lowWord(at, end - at) & ShortText.HIGH_BITS;
      if (nonAscii == 0) {
        at += Long.BYTES;
        continue;
      }
      at += Long.numberOfTrailingZeros(nonAscii) >>> 3;
      int sequence = utf8Length(buffer.array(), at);
      at += sequence;
      if (sequence == 0 || at > end) {
        return false;
      }
    }
    return true;
  }

  /**
   * The length of the well-formed multi-byte sequence at {@code at}, or 0 (RFC 3629, section 4).
   */
  static int utf8Length(byte[] bytes, int at) {
    int lead = bytes[at] & 0xff;
    int second = bytes[at + 1] & 0xff;
    int lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (lead < 0xc2 || lead > 0xf4 || second < lowest || second > highest) {
      return 0;
    }
    int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (int i = 2; i < length; i++) {
      if ((bytes[at + i] & 0xc0) != 0x80) {
        return 0;
      }
    }
    return length;
  }
}
