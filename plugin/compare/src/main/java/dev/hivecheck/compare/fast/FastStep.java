package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.Default;
import dev.hivecheck.compare.convert.Division;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.convert.TextChange;
import dev.hivecheck.compare.convert.TimeConversion;
import dev.hivecheck.compare.json.Json;

/** The fast path of a {@link Conversion}. It works on the scanner's last value, in place. */
interface FastStep {
  /** False leaves the value to the plain step. */
  boolean apply();

  static FastStep of(Conversion step, JsonScanner json) {
    if (step instanceof TimeConversion) {
      return new FastTime(json, (TimeConversion) step);
    } else if (step instanceof Division) {
      return FastSteps.divide(json, ((Division) step).divisor());
    } else if (step instanceof Lookup) {
      return FastSteps.lookUp(json, (Lookup) step);
    } else if (step instanceof NullIf) {
      return FastSteps.nullIf(json, ((NullIf) step).texts());
    } else if (step instanceof Default) {
      FastStep constant = FastSteps.constant(json, ((Default) step).text());
      return () -> json.type != Json.Type.NULL || constant.apply();
    }
    TextChange.Operation operation = ((TextChange) step).operation();
    return operation == TextChange.Operation.TRIM
        ? () -> FastSteps.trim(json)
        : () -> FastSteps.changeCase(json, operation == TextChange.Operation.UPPER);
  }
}
