package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.json.Json;

/**
 * Recognises an object or an array in a string that spaces and escapes it otherwise, as {@code
 * get_json_object} does. The keys must be in the same order, and none may be repeated.
 */
final class RespacedText {
  private final JsonScanner json;
  private final JsonScanner stored = new JsonScanner();
  private final OpenObjects keys = new OpenObjects();
  private final PlainNumber number = new PlainNumber();

  RespacedText(JsonScanner json) {
    this.json = json;
  }

  /** Reads the scanner's next value. False if that is invalid, or may not equal the text. */
  boolean take(Bytes in, int start, int length) {
    stored.load(in.array(), start, length);
    return takeValue(0, 0) && stored.atEnd();
  }

  private boolean takeValue(int depth, int firstKey) {
    byte first = json.peek();
    if (first == '{' || first == '[') {
      return depth < JsonSyntax.MAX_DEPTH
          && takeFromBoth((char) first)
          && (first == '{' ? takeMembers(depth + 1, firstKey) : takeItems(depth + 1, firstKey));
    }
    return stored.peek() == first
        && json.value()
        && stored.value()
        && (isSameText()
            || (json.type == Json.Type.NUMBER
                && number.isSame(json, stored.buffer, stored.textStart, stored.textLength)));
  }

  private boolean takeMembers(int depth, int firstKey) {
    if (json.take('}')) {
      return stored.take('}');
    }
    for (int key = firstKey; ; key++) {
      if (!(json.key()
          && stored.key()
          && isSameText()
          && keys.add(json.keyDigest(), firstKey, key)
          && takeValue(depth, key + 1))) {
        return false;
      }
      if (!stored.take(',')) {
        return takeFromBoth('}');
      }
      if (!json.take(',')) {
        return false;
      }
    }
  }

  private boolean takeItems(int depth, int firstKey) {
    if (json.take(']')) {
      return stored.take(']');
    }
    while (takeValue(depth, firstKey)) {
      if (!stored.take(',')) {
        return takeFromBoth(']');
      }
      if (!json.take(',')) {
        return false;
      }
    }
    return false;
  }

  private boolean takeFromBoth(char sign) {
    return json.take(sign) && stored.take(sign);
  }

  private boolean isSameText() {
    return json.isText(stored.buffer, stored.textStart, stored.textLength);
  }
}
