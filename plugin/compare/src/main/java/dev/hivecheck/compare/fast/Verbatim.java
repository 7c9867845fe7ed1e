package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;

/** Recognises a JSON value that a packed cell holds letter for letter. */
final class Verbatim {
  private Verbatim() {}

  /** Whether the scanner's last value is surely equal to the cell. False decides nothing. */
  static boolean matches(JsonScanner json, Bytes row, int cell) {
    CellType type = Packed.typeAt(row, cell);
    if (json.type == Json.Type.NULL || type == CellType.NULL) {
      return json.type == Json.Type.NULL && type == CellType.NULL;
    }
    return sameTextMeansEqual(type)
        && Packed.sizeAt(row, cell) == json.textLength
        && row.matches(Packed.content(cell), json.buffer, json.textStart, json.textLength);
  }

  private static boolean sameTextMeansEqual(CellType cell) {

    return cell == CellType.STRING
        || cell == CellType.NUMBER
        || cell == CellType.BOOLEAN
        || cell == CellType.FLOAT
        || cell == CellType.DOUBLE;
  }

  /** Whether a column's steps surely leave the scanner's last value as it is. */
  static boolean isUntouched(ColumnRule column, JsonScanner json) {
    for (Conversion step : column.steps()) {
      boolean idle =
          step instanceof NullIf
              ? !((NullIf) step).texts().contains(json.buffer.text(json.textStart, json.textLength))
              : step instanceof Default && json.type != Json.Type.NULL;
      if (!idle) {
        return false;
      }
    }
    return true;
  }

  /**
   * Packs the scanner's last value as a cell of this type, if its text needs no change for that.
   */
  static boolean writeIfPlain(JsonScanner json, CellType type, Bytes out) {
    if (json.type == Json.Type.NULL) {
      Packed.writeNull(out);
      return true;
    }
    boolean plain =
        type == CellType.STRING
            || (type == CellType.NUMBER && json.type == Json.Type.NUMBER && isShortInteger(json));
    if (plain) {
      Packed.writeScalar(out, type, json.buffer.array(), json.textStart, json.textLength);
    }
    return plain;
  }

  private static boolean isShortInteger(JsonScanner json) {
    for (int i = 0; i < json.textLength; i++) {
      byte digit = json.buffer.array()[json.textStart + i];
      if (digit < '0' || digit > '9') {
        return false;
      }
    }
    return json.textLength < 40;
  }

  /** The digest of the scanner's last value. */
  static long digest(JsonScanner json) {
    return json.type == Json.Type.NULL
        ? Digest.NULL
        : Digest.of(json.buffer, json.textStart, json.textLength);
  }

  /** The scanner's last value, for the plain comparator. */
  static Json parse(JsonScanner json) {
    if (json.type == Json.Type.NULL) {
      return Json.NULL;
    }
    String text = json.buffer.text(json.textStart, json.textLength);
    return json.type == Json.Type.OBJECT || json.type == Json.Type.ARRAY
        ? JsonReader.readValid(text)
        : Json.scalar(json.type, text);
  }
}
