package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.json.Json;

/**
 * Walks JSON in a buffer and validates it. Every step returns false for text that is invalid or
 * merely unusual (very deep, a very long number, a lone surrogate); the caller then gives up.
 */
final class JsonScanner {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_NUMBER_LENGTH = 100;

  /** The document, and after it the strings that had to be unescaped. */
  final Bytes buffer = new Bytes();

  private byte[] bytes = buffer.array();
  private int at;
  private int end;

  /** The last value's type, and its text: unescaped for a string, else as it is written. */
  Json.Type type = Json.Type.NULL;

  int textStart;
  int textLength;

  void load(byte[] json, int start, int length) {
    buffer.truncate(0).reserve(2 * length + 1);
    at = 0;
    end = length;
    // No token goes on over a zero byte, so no loop needs to look for the end.
    buffer.append(json, start, length).appendByte(0);
    bytes = buffer.array();
  }

  /** Skips white space, and returns the next byte without taking it. */
  byte peek() {
    byte next = bytes[at];
    while (next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t')) {
      next = bytes[++at];
    }
    return next;
  }

  boolean take(char expected) {
    if (bytes[at] != expected && peek() != expected) {
      return false;
    }
    at++;
    return true;
  }

  int position() {
    return at;
  }

  /** Goes back to a place in the document, to read a part of it again. */
  void seek(int position) {
    at = position;
  }

  boolean atEnd() {
    return peek() == 0 && at == end;
  }

  /** Reads a key and its colon. */
  boolean key() {
    return take('"') && string(true) && take(':');
  }

  /** Reads a value of any type. */
  boolean value() {
    if (take('"')) {
      type = Json.Type.STRING;
      return string(true);
    }
    int start = at;
    boolean valid = skip(0);
    type = typeOf(bytes[start]);
    textStart = start;
    textLength = at - start;
    return valid;
  }

  boolean skipValue() {
    return skip(0);
  }

  private static Json.Type typeOf(byte first) {
    switch (first) {
      case '{':
        return Json.Type.OBJECT;
      case '[':
        return Json.Type.ARRAY;
      case 't':
      case 'f':
        return Json.Type.BOOLEAN;
      case 'n':
        return Json.Type.NULL;
      default:
        return Json.Type.NUMBER;
    }
  }

  private boolean skip(int depth) {
    switch (peek()) {
      case '"':
        at++;
        return string(false);
      case '{':
        return depth < MAX_DEPTH && skipNested('}', depth + 1);
      case '[':
        return depth < MAX_DEPTH && skipNested(']', depth + 1);
      case 't':
        return word(ShortText.TRUE, 4);
      case 'f':
        return word(ShortText.FALSE, 5);
      case 'n':
        return word(ShortText.NULL, 4);
      default:
        return number();
    }
  }

  private boolean skipNested(char close, int depth) {
    at++;
    if (take(close)) {
      return true;
    }
    do {
      if (close == '}' && !(take('"') && string(false) && take(':'))) {
        return false;
      }
      if (!skip(depth)) {
        return false;
      }
    } while (take(','));
    return take(close);
  }

  private boolean word(long expected, int length) {
    boolean found = buffer.lowWord(at, length) == expected;
    at += length;
    return found;
  }

  private boolean number() {
    int start = at;
    if (bytes[at] == '-') {
      at++;
    }
    if (bytes[at] == '0') {
      at++;
    } else if (!digits()) {
      return false;
    }
    if (bytes[at] == '.') {
      at++;
      if (!digits()) {
        return false;
      }
    }
    if (bytes[at] == 'e' || bytes[at] == 'E') {
      at += bytes[at + 1] == '+' || bytes[at + 1] == '-' ? 2 : 1;
      if (!digits()) {
        return false;
      }
    }
    return at - start <= MAX_NUMBER_LENGTH;
  }

  private boolean digits() {
    int start = at;
    while (bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at > start;
  }

  /** Reads a string from after its opening quote. */
  private boolean string(boolean keepText) {
    textStart = at;
    textLength = bytesBeforeStop(at);
    if (bytes[at + textLength] == '"') {
      at += textLength + 1;
      return true;
    }
    return longOrEscapedString(keepText);
  }

  private boolean longOrEscapedString(boolean keepText) {
    if (!skipLiteralText()) {
      return false;
    }
    textLength = at - textStart;
    if (bytes[at] == '"') {
      at++;
      return true;
    }
    int unescaped = buffer.length();
    buffer.append(bytes, textStart, textLength);
    while (bytes[at] == '\\') {
      int literal = Escapes.appendUnescaped(bytes, at, buffer);
      at = literal;
      if (literal < 0 || !skipLiteralText()) {
        at = end;
        return false;
      }
      buffer.append(bytes, literal, at - literal);
    }
    at++;
    textStart = unescaped;
    textLength = buffer.length() - unescaped;
    if (!keepText) {
      buffer.truncate(unescaped);
    }
    return true;
  }

  private int bytesBeforeStop(int position) {
    return ShortText.plainBytes(buffer.wordAt(position), buffer.wordAt(position + Long.BYTES));
  }

  /** Moves to the next quote or backslash. */
  private boolean skipLiteralText() {
    int position = at;
    while (true) {
      int plain = bytesBeforeStop(position);
      position += plain;
      if (plain == Bytes.SHORT) {
        continue;
      }
      byte stop = bytes[position];
      if (stop >= 0) {
        at = position;
        return stop == '"' || stop == '\\';
      }
      int length = Escapes.utf8Length(bytes, position);
      if (length == 0) {
        return false;
      }
      position += length;
    }
  }
}
