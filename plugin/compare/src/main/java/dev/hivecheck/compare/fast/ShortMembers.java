package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;

/**
 * The hottest loops, for entries whose key and value are short and plain. Each stops at the first
 * entry that is not: a call inside such a loop makes the JIT keep its variables on the stack.
 */
final class ShortMembers {
  private static final int QUOTE_AND_COLON = '"' | ':' << Byte.SIZE;

  private ShortMembers() {}

  /** Notes where a packed map's values are, from one of its keys on. Returns where it stopped. */
  static int note(RowKeys keys, Bytes row, int first) {
    int cell = first;
    while (cell < row.length()) {
      int length = Packed.sizeAt(row, cell);
      if (!Packed.isString(row, cell) || length > Bytes.SHORT) {
        break;
      }
      int value = Packed.content(cell) + length;
      int key = keys.findShort(row, Packed.content(cell), length);
      if (key == KeyIndex.ABSENT
          || !Packed.isString(row, value)
          || keys.note(key) != RowKeys.UNSEEN) {
        break;
      }
      keys.swapNote(key, value);
      cell = Packed.content(value) + Packed.sizeAt(row, value);
    }
    return cell;
  }

  /**
   * Takes members such as {@code "key": "value",} that the map holds verbatim. Returns how many.
   */
  static int takeEqual(JsonScanner json, RowKeys keys, Bytes row, Outcome outcome) {
    Bytes in = json.buffer;
    byte[] bytes = in.array();
    int at = json.position();
    int count = 0;
    long digests = 0;
    while (true) {
      int quote = bytes[at] == ' ' ? at + 1 : at;
      int keyLength = ShortText.plainBytes(in.wordAt(quote + 1), in.wordAt(quote + 1 + Long.BYTES));
      int afterKey = quote + 1 + keyLength;
      if (bytes[quote] != '"' || (char) in.wordAt(afterKey) != QUOTE_AND_COLON) {
        break;
      }
      int start = bytes[afterKey + 2] == ' ' ? afterKey + 3 : afterKey + 2;
      int length;
      // A value that is not plain points this at the key's quote, where there is no comma.
      int comma;
      if (bytes[start] == '"') {
        start++;
        length = ShortText.plainBytes(in.wordAt(start), in.wordAt(start + Long.BYTES));
        comma = bytes[start + length] == '"' ? start + length + 1 : quote;
      } else {
        length = bareLength(in, start);
        comma = length > 0 ? start + length : quote;
      }
      int key = keys.findShort(in, quote + 1, keyLength);
      int cell = key == KeyIndex.ABSENT ? RowKeys.UNSEEN : keys.note(key);
      long low = in.lowWord(start, length);
      long high = in.highWord(start, length);
      if (bytes[comma] != ','
          || cell <= RowKeys.UNSEEN
          || !Packed.isShortString(row, cell, low, high, length)) {
        break;
      }
      keys.swapNote(key, RowKeys.MET);
      digests += Digest.bind(keys.digest(key), Digest.ofShort(low, high, length));
      count++;
      at = comma + 1;
    }
    json.seek(at);
    outcome.addEqual(count, digests);
    return count;
  }

  /** The length of a boolean, or of a short number with no sign or exponent; else 0. */
  private static int bareLength(Bytes in, int start) {
    long word = in.wordAt(start);
    int whole = ShortText.digits(word, in.wordAt(start + Long.BYTES));
    if (whole == 0) {
      return (int) word == ShortText.TRUE ? 4 : in.lowWord(start, 5) == ShortText.FALSE ? 5 : 0;
    }
    int length = whole;
    if (in.array()[start + whole] == '.') {
      int fraction = ShortText.digits(in.wordAt(start + whole + 1), 0);
      length = fraction == 0 ? 0 : whole + 1 + fraction;
    }
    return length > Bytes.SHORT || (whole > 1 && (byte) word == '0') ? 0 : length;
  }
}
