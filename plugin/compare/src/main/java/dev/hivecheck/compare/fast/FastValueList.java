package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;

/** Looks the scanner's last value up in a {@link ValueList}. */
final class FastValueList {
  private final JsonScanner json;
  private final ValueList plain;
  private final KeyIndex texts = new KeyIndex();

  /** The place in the list of each of those texts. */
  private final int[] places;

  private final int placeOfNull;
  private final PlainNumber number = new PlainNumber();

  /** Whether a listed number is spelt as no plain one would be, as 1.0 and 1e3 are. */
  private final boolean hasOddNumber;

  FastValueList(JsonScanner json, ValueList plain) {
    this.json = json;
    this.plain = plain;
    places = new int[plain.texts().size()];
    placeOfNull = plain.indexOf(null);
    boolean odd = false;
    for (int i = 0; i < places.length; i++) {
      String text = plain.texts().get(i);
      // The scanner gives no lone surrogate, so such a text matches nothing.
      if (text != null && ExpectedCells.survivesUtf8(Cell.string(text))) {
        Bytes utf8 = new Bytes().append(text);
        if (texts.find(utf8, 0, utf8.length()) == KeyIndex.ABSENT) {
          places[texts.add(utf8, 0, utf8.length())] = i;
        }
        odd |= Numbers.isNumber(text) && !isShortest(utf8, 0, utf8.length());
      }
    }
    hasOddNumber = odd;
  }

  private boolean isShortest(Bytes in, int start, int length) {
    return number.read(in, start, length) && number.length == length;
  }

  /** Negative if the value is not listed. */
  int indexOf() {
    int index = json.type == Json.Type.NULL ? placeOfNull : indexOfText();
    boolean mayBeRespelt =
        index < 0
            && json.type == Json.Type.NUMBER
            && (hasOddNumber || !isShortest(json.buffer, json.textStart, json.textLength));
    return mayBeRespelt ? plain.indexOf(json.parse()) : index;
  }

  /** The same by its text alone. */
  int indexOfText() {
    int text = texts.find(json.buffer, json.textStart, json.textLength);
    return text == KeyIndex.ABSENT ? -1 : places[text];
  }
}
