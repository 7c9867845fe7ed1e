package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step from a JSON value to a column's. The constructor seals it to this package. */
public abstract class Conversion {
  Conversion() {}

  /**
   * A missing key is given as {@code null}. A value that the step leaves alone is returned itself.
   */
  public abstract Json apply(Json value) throws UnreadableValueException;

  /** The step's key in a spec, and then its arguments. */
  public abstract List<?> encode();

  public static Conversion decode(Json encoded) {
    Json first = encoded.item(1);
    switch (encoded.item(0).text()) {
      case "nullIf":
        return new NullIf(first.map(Json::text));
      case "text":
        return new TextChange(TextChange.Operation.valueOf(first.text()));
      case "values":
        return new Lookup(ValueList.decode(first), encoded.item(2).map(Json::textOrNull));
      case "divide":
        return new Division(first.text());
      case "time":
        return TimeConversion.fromEncoded(encoded);
      default:
        return new Default(first.text());
    }
  }

  static Json string(@Nullable String text) {
    return text == null ? Json.NULL : Json.scalar(Json.Type.STRING, text);
  }

  /** The value of a JSON number, or of a string that holds one. */
  static BigDecimal number(Json value) throws UnreadableValueException {
    if (!Numbers.isNumber(value.text())) {
      throw new UnreadableValueException("not a number");
    }
    BigDecimal number = Numbers.toDecimal(value.text());
    if (number == null) {
      throw new UnreadableValueException("a number beyond the range of any column");
    }
    return number;
  }
}
