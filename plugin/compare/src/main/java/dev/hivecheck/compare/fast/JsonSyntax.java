package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.LittleEndian;

/**
 * Finds where JSON's tokens and values end, and validates them on the way. Each method takes a
 * position in bytes that end in a zero, over which no token goes on, so no loop looks for the end.
 * It returns {@link #INVALID} for text that is invalid or merely unusual: very deep, a very long
 * number, a lone surrogate.
 */
final class JsonSyntax {
  static final int INVALID = -1;
  static final int MAX_DEPTH = 64;
  private static final int MAX_NUMBER_LENGTH = 100;

  private JsonSyntax() {}

  static int endOfSpace(byte[] bytes, int start) {
    int at = start;
    for (byte next = bytes[at];
        next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t'); ) {
      next = bytes[++at];
    }
    return at;
  }

  /** From the value's first byte. */
  static int endOfValue(byte[] bytes, int start, int depth) {
    byte first = bytes[start];
    if (first == '"') {
      return endOfString(bytes, start + 1);
    } else if (first == '{' || first == '[') {
      return depth < MAX_DEPTH ? endOfContainer(bytes, start, depth + 1) : INVALID;
    }
    return first <= '9' ? endOfNumber(bytes, start) : endOfWord(bytes, start);
  }

  private static int endOfContainer(byte[] bytes, int start, int depth) {
    boolean object = bytes[start] == '{';
    char close = object ? '}' : ']';
    int at = endOfSpace(bytes, start + 1);
    if (bytes[at] == close) {
      return at + 1;
    }
    while (true) {
      at = object ? startOfValue(bytes, at) : at;
      at = at == INVALID ? INVALID : endOfValue(bytes, at, depth);
      if (at == INVALID) {
        return INVALID;
      }
      if (bytes[at] != ',') {
        at = endOfSpace(bytes, at);
        if (bytes[at] != ',') {
          return bytes[at] == close ? at + 1 : INVALID;
        }
      }
      at = endOfSpace(bytes, at + 1);
    }
  }

  /** Passes a member's key and its colon. */
  private static int startOfValue(byte[] bytes, int key) {
    int at = bytes[key] == '"' ? endOfString(bytes, key + 1) : INVALID;
    if (at == INVALID) {
      return INVALID;
    }
    at = bytes[at] == ':' ? at : endOfSpace(bytes, at);
    return bytes[at] == ':' ? endOfSpace(bytes, at + 1) : INVALID;
  }

  private static int endOfWord(byte[] bytes, int start) {
    long word = LittleEndian.get(bytes, start);
    if ((int) word == ShortText.TRUE || (int) word == ShortText.NULL) {
      return start + 4;
    }
    return (word & 0xff_ffff_ffffL) == ShortText.FALSE ? start + 5 : INVALID;
  }

  private static int endOfNumber(byte[] bytes, int start) {
    int at = bytes[start] == '-' ? start + 1 : start;
    at = bytes[at] == '0' ? at + 1 : endOfDigits(bytes, at);
    if (at != INVALID && bytes[at] == '.') {
      at = endOfDigits(bytes, at + 1);
    }
    if (at != INVALID && (bytes[at] == 'e' || bytes[at] == 'E')) {
      at = endOfDigits(bytes, bytes[at + 1] == '+' || bytes[at + 1] == '-' ? at + 2 : at + 1);
    }
    return at - start <= MAX_NUMBER_LENGTH ? at : INVALID;
  }

  /** A word at a time, since a loop over numbers of random lengths would mispredict its end. */
  static int endOfDigits(byte[] bytes, int start) {
    int at = start;
    int digits;
    do {
      digits = ShortText.bytesBefore(ShortText.nonDigits(LittleEndian.get(bytes, at)));
      at += digits;
    } while (digits == Long.BYTES);
    return at > start ? at : INVALID;
  }

  /** From after a string's opening quote, to after its closing one. */
  private static int endOfString(byte[] bytes, int start) {
    int at = endOfShortText(bytes, start);
    return bytes[at] == '"' ? at + 1 : endOfLongString(bytes, at);
  }

  private static int endOfLongString(byte[] bytes, int start) {
    int at = endOfLiteralText(bytes, start);
    while (at != INVALID && bytes[at] == '\\') {
      at = Escapes.end(bytes, at);
      at = at == INVALID || bytes[at] == '\\' ? at : endOfLiteralText(bytes, at);
    }
    return at == INVALID ? INVALID : at + 1;
  }

  /** Passes up to sixteen bytes of a string that are ASCII and stand for themselves. */
  static int endOfShortText(byte[] bytes, int at) {
    long stops = ShortText.stops(LittleEndian.get(bytes, at));
    return stops != 0
        ? at + ShortText.bytesBefore(stops)
        : at
            + Long.BYTES
            + ShortText.bytesBefore(ShortText.stops(LittleEndian.get(bytes, at + Long.BYTES)));
  }

  /** Finds a string's next quote or backslash. */
  static int endOfLiteralText(byte[] bytes, int start) {
    int at = start;
    while (true) {
      long stops = ShortText.stops(LittleEndian.get(bytes, at));
      if (stops == 0) {
        at += Long.BYTES;
        continue;
      }
      at += ShortText.bytesBefore(stops);
      if (bytes[at] >= 0) {
        return bytes[at] == '"' || bytes[at] == '\\' ? at : INVALID;
      }
      at = Escapes.endOfNonAscii(bytes, at);
      if (at == INVALID) {
        return INVALID;
      }
    }
  }
}
