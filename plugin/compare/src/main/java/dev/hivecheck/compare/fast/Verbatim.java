package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;

/** Recognises a JSON value that a packed cell holds letter for letter. */
final class Verbatim {
  private Verbatim() {}

  /** Whether the scanner's last value is surely equal to the cell. False decides nothing. */
  static boolean matches(JsonScanner json, Bytes buffer, int cell) {
    CellType type = Packed.typeAt(buffer, cell);
    if (json.type == Json.Type.NULL || type == CellType.NULL) {
      return json.type == Json.Type.NULL && type == CellType.NULL;
    }
    return sameTextMeansEqual(json.type, type)
        && Packed.sizeAt(buffer, cell) == json.textLength
        && buffer.regionsMatch(Packed.content(cell), json.textStart, json.textLength);
  }

  private static boolean sameTextMeansEqual(Json.Type json, CellType cell) {
    // The string "NaN" is no number.
    return cell == CellType.STRING
        || cell == CellType.NUMBER
        || cell == CellType.BOOLEAN
        || ((cell == CellType.FLOAT || cell == CellType.DOUBLE) && json == Json.Type.NUMBER);
  }

  /**
   * Whether a column's {@code nullIf} and {@code default} surely leave the scanner's last value as
   * it is.
   */
  static boolean isUntouched(ColumnRule column, JsonScanner json, Bytes buffer) {
    if (json.type == Json.Type.NULL) {
      return column.fallback() == null;
    }
    return column.nullIf().isEmpty()
        || !column.nullIf().contains(buffer.text(json.textStart, json.textLength));
  }

  /**
   * Packs the scanner's last value as a cell of this type, if its text needs no change for that.
   */
  static boolean writeIfPlain(JsonScanner json, Bytes buffer, CellType type, Bytes out) {
    if (json.type == Json.Type.NULL) {
      Packed.writeNull(out);
      return true;
    }
    boolean plain =
        type == CellType.STRING
            || (type == CellType.NUMBER
                && json.type == Json.Type.NUMBER
                && isShortInteger(json, buffer));
    if (plain) {
      Packed.writeScalar(out, type, buffer.array(), json.textStart, json.textLength);
    }
    return plain;
  }

  private static boolean isShortInteger(JsonScanner json, Bytes buffer) {
    for (int i = 0; i < json.textLength; i++) {
      byte digit = buffer.array()[json.textStart + i];
      if (digit < '0' || digit > '9') {
        return false;
      }
    }
    return json.textLength < 40;
  }

  /** The digest of the scanner's last value. */
  static long digest(JsonScanner json, Bytes buffer) {
    return json.type == Json.Type.NULL
        ? Digest.NULL
        : Digest.of(buffer, json.textStart, json.textLength);
  }

  /** The scanner's last value, for the plain comparator. */
  static Json parse(JsonScanner json, Bytes buffer) {
    String text = buffer.text(json.textStart, json.textLength);
    return json.type == Json.Type.OBJECT || json.type == Json.Type.ARRAY
        ? JsonReader.readValid(text)
        : Json.scalar(json.type, text);
  }
}
