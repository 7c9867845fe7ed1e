package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.json.Json;
import java.util.Locale;

/** Changes the letter case of the scanner's last text. */
final class LetterCase {
  private static final int CASE_BIT = 'a' - 'A';

  private LetterCase() {}

  static boolean change(JsonScanner json, boolean upper) {
    int start = json.buffer.length();
    byte[] bytes = json.buffer.append(json.buffer.array(), json.textStart, json.textLength).array();
    int first = upper ? 'a' : 'A';
    for (int at = start; at < start + json.textLength; at++) {
      if (bytes[at] < 0) {
        String text = json.text();
        json.buffer
            .truncate(start)
            .append(upper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT));
        break;
      }
      bytes[at] ^= (byte) (bytes[at] >= first && bytes[at] <= first + 'z' - 'a' ? CASE_BIT : 0);
    }
    return json.replace(Json.Type.STRING, start);
  }

  /** Reads a key and its colon, and goes on as {@link #toFieldName} does. */
  static boolean takeFieldName(JsonScanner json) {
    return json.key() && toFieldName(json);
  }

  /**
   * Spells a key as a struct's field is named. One whose only capitals are beyond ASCII stays as it
   * is, and so meets no field.
   */
  static boolean toFieldName(JsonScanner json) {
    byte[] bytes = json.buffer.array();
    for (int at = json.textStart; at < json.textStart + json.textLength; at++) {
      if (bytes[at] <= 'Z' && bytes[at] >= 'A') {
        return change(json, false);
      }
    }
    return true;
  }
}
