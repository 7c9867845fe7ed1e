package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Digits;

/** Reads a JSON number that has no exponent. The fields describe the last one that was read. */
final class PlainNumber {
  private static final int MAX_LENGTH = 50;

  /** The bytes of its text, less any zeros that end its fraction, and then a bare point. */
  int length;

  /** The places that are left in its fraction. */
  int scale;

  // The rest is known only after readDigits.

  /** The digits that are left, from the first that is not zero. */
  int precision;

  /** Those digits, if a long holds them. */
  long unscaled;

  private byte[] text = {};
  private int textStart;

  /** False for any other text, and for a zero with a sign. */
  boolean read(Bytes in, int start, int fullLength) {
    byte[] bytes = in.array();
    int first = bytes[start] == '-' ? start + 1 : start;
    int end = start + fullLength;
    int point = skipDigits(bytes, first, end);
    if (point <= first || (bytes[first] == '0' && point > first + 1) || fullLength > MAX_LENGTH) {
      return false;
    }
    if (point < end) {
      if (bytes[point] != '.' || point + 1 == end || skipDigits(bytes, point + 1, end) < end) {
        return false;
      }
      while (bytes[end - 1] == '0') {
        end--;
      }
    }
    scale = Math.max(0, end - point - 1);
    length = (scale == 0 ? point : end) - start;
    text = bytes;
    textStart = start;
    return first == start || length > 2 || bytes[first] != '0';
  }

  /** Whether a long holds the digits. */
  boolean readDigits() {
    byte[] bytes = text;
    int end = textStart + length;
    int at = textStart;
    while (at < end && bytes[at] <= '0') {
      at++;
    }
    long value = 0;
    int count = 0;
    for (; at < end; at++) {
      if (bytes[at] != '.') {
        value = 10 * value + bytes[at] - '0';
        count++;
      }
    }
    unscaled = bytes[textStart] == '-' ? -value : value;
    precision = count;
    return count <= Digits.OF_LONG;
  }

  private static int skipDigits(byte[] bytes, int start, int end) {
    return Math.min(Math.max(start, JsonSyntax.endOfDigits(bytes, start)), end);
  }

  /** Reads the scanner's last value, be it a number or a string that holds one. */
  boolean read(JsonScanner json) {
    return read(json.buffer, json.textStart, json.textLength);
  }

  /** Whether the scanner's last value and some other text are surely the same number. */
  boolean isSame(JsonScanner json, Bytes other, int start, int otherLength) {
    if (!read(other, start, otherLength)) {
      return false;
    }
    int trimmed = length;
    return read(json)
        && length == trimmed
        && other.matches(start, json.buffer, json.textStart, trimmed);
  }
}
