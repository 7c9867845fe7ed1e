package dev.hivecheck.compare.fast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Digits;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of {@link FastStep} that take a few lines each. */
final class FastSteps {

  private FastSteps() {}

  /** Gives a string, or {@code null}, whatever the value was. */
  static FastStep constant(JsonScanner json, @Nullable String text) {
    if (text == null) {
      return json::replaceWithNull;
    }
    byte[] utf8 = text.getBytes(UTF_8);
    boolean survives = ExpectedCells.survivesUtf8(Cell.string(text));
    return () -> {
      int start = json.buffer.length();
      json.buffer.append(utf8, 0, utf8.length);
      return survives && json.replace(Json.Type.STRING, start);
    };
  }

  static FastStep nullIf(JsonScanner json, List<String> texts) {
    FastValueList listed = new FastValueList(json, new ValueList(new ArrayList<>(texts)));
    return () -> listed.indexOfText() < 0 || json.replaceWithNull();
  }

  static FastStep lookUp(JsonScanner json, Lookup step) {
    FastValueList from = new FastValueList(json, step.from());
    FastStep[] to = step.to().stream().map(text -> constant(json, text)).toArray(FastStep[]::new);
    FastStep otherwise = step.hasOtherwise() ? to[to.length - 1] : () -> true;
    return () -> {
      int index = from.indexOf();
      return (index < 0 ? otherwise : to[index]).apply();
    };
  }

  /** Only a string can have spaces at its ends. */
  static boolean trim(JsonScanner json) {
    byte[] bytes = json.buffer.array();
    while (json.textLength > 0 && bytes[json.textStart] == ' ') {
      json.textStart++;
      json.textLength--;
    }
    while (json.textLength > 0 && bytes[json.textStart + json.textLength - 1] == ' ') {
      json.textLength--;
    }
    return true;
  }

  static boolean changeCase(JsonScanner json, boolean upper) {
    return json.type == Json.Type.STRING
        ? LetterCase.change(json, upper)
        : json.type == Json.Type.NULL;
  }

  /** Takes a quotient that ends within the digits of a long. */
  static FastStep divide(JsonScanner json, BigDecimal divisor) {
    if (divisor.precision() > Digits.OF_LONG
        || divisor.scale() > 0
        || divisor.scale() < -Digits.OF_LONG) {
      return () -> json.type == Json.Type.NULL;
    }
    long digits = divisor.unscaledValue().longValue();
    int zeros = -divisor.scale();
    PlainNumber number = new PlainNumber();
    return () -> {
      if (json.type == Json.Type.NULL || !number.read(json) || !number.readDigits()) {
        return json.type == Json.Type.NULL;
      }
      long dividend = number.unscaled;
      int scale = number.scale + zeros;
      for (; dividend % digits != 0 && Math.abs(dividend) < Long.MAX_VALUE / 10; scale++) {
        dividend *= 10;
      }
      int start = json.buffer.length();
      Digits.appendDecimal(json.buffer, dividend / digits, scale);
      return dividend % digits == 0
          && scale <= 2 * Digits.OF_LONG
          && json.replace(Json.Type.NUMBER, start);
    };
  }
}
