package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.LittleEndian;
import java.util.stream.IntStream;

/** JSON's escapes and UTF-8's sequences, on bytes that end in a zero. */
final class Escapes {
  private static final String LETTERS = "\"\\/bfnrt";
  private static final String MEANINGS = "\"\\/\b\f\n\r\t";
  private static final int UNICODE_ESCAPE = 6;

  /** Each byte's value as a hexadecimal digit, or -1. */
  private static final int[] HEX =
      IntStream.range(0, 256).map(letter -> Character.digit(letter, 16)).toArray();

  private Escapes() {}

  /** Where the escape at {@code at} ends, or -1. */
  static int end(byte[] bytes, int at) {
    if (bytes[at + 1] != 'u') {
      return LETTERS.indexOf(bytes[at + 1]) < 0 ? -1 : at + 2;
    }
    return after(at, codePoint(bytes, at));
  }

  /** The same, and appends the character that it means. */
  static int appendUnescaped(byte[] bytes, int at, Bytes out) {
    if (bytes[at + 1] != 'u') {
      int letter = LETTERS.indexOf(bytes[at + 1]);
      if (letter < 0) {
        return -1;
      }
      out.appendByte(MEANINGS.charAt(letter));
      return at + 2;
    }
    int codePoint = codePoint(bytes, at);
    if (codePoint >= 0) {
      appendUtf8(codePoint, out);
    }
    return after(at, codePoint);
  }

  private static int after(int at, int codePoint) {
    return codePoint < 0 ? -1 : at + UNICODE_ESCAPE * Character.charCount(codePoint);
  }

  /** Negative for bad digits, and for a lone surrogate. */
  private static int codePoint(byte[] bytes, int at) {
    int unit = codeUnit(bytes, at);
    if (unit < 0 || !Character.isSurrogate((char) unit)) {
      return unit;
    }
    int next = at + UNICODE_ESCAPE;
    int low = bytes[next] == '\\' && bytes[next + 1] == 'u' ? codeUnit(bytes, next) : -1;
    return low >= 0 && Character.isSurrogatePair((char) unit, (char) low)
        ? Character.toCodePoint((char) unit, (char) low)
        : -1;
  }

  private static int codeUnit(byte[] bytes, int at) {
    return HEX[bytes[at + 2] & 0xff] << 12
        | HEX[bytes[at + 3] & 0xff] << 8
        | HEX[bytes[at + 4] & 0xff] << 4
        | HEX[bytes[at + 5] & 0xff];
  }

  private static void appendUtf8(int codePoint, Bytes out) {
    if (codePoint < 0x80) {
      out.appendByte(codePoint);
      return;
    }
    int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    long word = ((0xff80 >> following) | (codePoint >> (6 * following))) & 0xff;
    for (int i = 1; i <= following; i++) {
      word |= (0x80L | ((codePoint >> (6 * (following - i))) & 0x3f)) << (Byte.SIZE * i);
    }
    out.appendWord(word, following + 1);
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

  /** Passes a run of multi-byte sequences. Returns -1 if one is not well-formed. */
  static int endOfNonAscii(byte[] bytes, int start) {
    int at = start;
    while (bytes[at] < 0) {
      int word = (int) LittleEndian.get(bytes, at);
      // Most of Asia's letters take three bytes, and have a lead that puts no bound on the next.
      if ((word & 0xc0c0f0) == 0x8080e0 && bytes[at] != (byte) 0xe0 && bytes[at] != (byte) 0xed) {
        at += 3;
      } else {
        int length = utf8Length(bytes, at);
        if (length == 0) {
          return -1;
        }
        at += length;
      }
    }
    return at;
  }

  /**
   * The length of the well-formed multi-byte sequence at {@code at}, or 0 (RFC 3629, section 4).
   */
  private static int utf8Length(byte[] bytes, int at) {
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
