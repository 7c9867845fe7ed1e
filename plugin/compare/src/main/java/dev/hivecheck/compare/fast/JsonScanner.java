package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;

/**
 * Reads JSON in a buffer, one token or value at a time. Every step returns false for text that
 * {@link JsonSyntax} does not take; the caller then gives up.
 */
final class JsonScanner {
  /** The document, and after it the strings that had to be unescaped, and other text made of it. */
  final Bytes buffer = new Bytes();

  private byte[] bytes = buffer.array();
  private int at;
  private int end;

  /** The last value's type, and its text: unescaped for a string, else as it is written. */
  Json.Type type = Json.Type.NULL;

  int textStart;
  int textLength;

  void load(byte[] json, int start, int length) {
    at = 0;
    end = length;
    buffer.truncate(0).append(json, start, length).appendByte(0);
    bytes = buffer.array();
  }

  /** Skips white space, and returns the next byte without taking it. */
  byte peek() {
    byte next = bytes[at];
    if (next <= ' ') {
      at = JsonSyntax.endOfSpace(bytes, at);
      return bytes[at];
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

  /** The bytes of the document from the position on. */
  int remaining() {
    return end - at;
  }

  /** Goes back to a place in the document, to read a part of it again. */
  void seek(int position) {
    at = position;
  }

  boolean atEnd() {
    return peek() == 0 && at == end;
  }

  /** Reads a key and its colon. The key becomes the last text. */
  boolean key() {
    return take('"') && string() && take(':');
  }

  /** Reads a value of any type. */
  boolean value() {
    byte first = peek();
    if (first == '"') {
      type = Json.Type.STRING;
      at++;
      return string();
    }
    type = first <= '9' ? Json.Type.NUMBER : typeOf(first);
    textStart = at;
    boolean valid = moveTo(JsonSyntax.endOfValue(bytes, at, 0));
    textLength = at - textStart;
    return valid;
  }

  boolean skipValue() {
    return moveTo(JsonSyntax.endOfValue(bytes, JsonSyntax.endOfSpace(bytes, at), 0));
  }

  private boolean moveTo(int position) {
    at = position == JsonSyntax.INVALID ? at : position;
    return position != JsonSyntax.INVALID;
  }

  private static Json.Type typeOf(byte first) {
    if (first == '{' || first == '[') {
      return first == '{' ? Json.Type.OBJECT : Json.Type.ARRAY;
    }
    return first == 'n' ? Json.Type.NULL : Json.Type.BOOLEAN;
  }

  /** Reads a string from after its opening quote. */
  private boolean string() {
    int stop = JsonSyntax.endOfShortText(bytes, at);
    textStart = at;
    textLength = stop - at;
    if (bytes[stop] == '"') {
      at = stop + 1;
      return true;
    }
    return longOrEscapedString(stop);
  }

  private boolean longOrEscapedString(int from) {
    int stop = JsonSyntax.endOfLiteralText(bytes, from);
    if (stop == JsonSyntax.INVALID) {
      return false;
    }
    textLength = stop - textStart;
    if (bytes[stop] == '\\') {
      int unescaped = buffer.length();
      buffer.append(bytes, textStart, textLength);
      while (bytes[stop] == '\\') {
        int literal = Escapes.appendUnescaped(bytes, stop, buffer);
        stop =
            literal < 0 || bytes[literal] == '\\'
                ? literal
                : JsonSyntax.endOfLiteralText(bytes, literal);
        if (stop == JsonSyntax.INVALID) {
          return false;
        }
        buffer.append(bytes, literal, stop - literal);
      }
      textStart = unescaped;
      textLength = buffer.length() - unescaped;
    }
    at = stop + 1;
    return true;
  }

  /** Makes the last value the text that was appended to the buffer from {@code start} on. */
  boolean replace(Json.Type itsType, int start) {
    select(itsType, start, buffer.length() - start);
    return true;
  }

  /** Makes an earlier value the last one again. */
  void select(Json.Type itsType, int start, int length) {
    type = itsType;
    textStart = start;
    textLength = length;
  }

  boolean replaceWithNull() {
    return replace(Json.Type.NULL, buffer.length());
  }

  /** Whether the last text is these bytes. */
  boolean isText(Bytes other, int start, int length) {
    return length == textLength && other.matches(start, buffer, textStart, length);
  }

  String text() {
    return buffer.text(textStart, textLength);
  }

  long keyDigest() {
    return Digest.of(buffer, textStart, textLength);
  }

  /** Of the last value. */
  long digest() {
    return type == Json.Type.NULL ? Digest.NULL : Digest.of(buffer, textStart, textLength);
  }

  /** The last value, for the plain comparator. */
  Json parse() {
    if (type == Json.Type.NULL) {
      return Json.NULL;
    }
    return type == Json.Type.OBJECT || type == Json.Type.ARRAY
        ? JsonReader.readValid(text())
        : Json.scalar(type, text());
  }
}
