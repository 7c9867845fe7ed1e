package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.List;

/**
 * One array whose elements become rows. Its paths are written as the innermost element sees them.
 */
public final class EachStep {
  private final JsonPath path;
  private final List<RowFilter> filters;
  private final boolean outer;

  public EachStep(JsonPath path, List<RowFilter> filters, boolean outer) {
    this.path = path;
    this.filters = filters;
    this.outer = outer;
  }

  public JsonPath path() {
    return path;
  }

  /** Those that each element must pass. */
  public List<RowFilter> filters() {
    return filters;
  }

  /** Whether an array that is empty or missing gives one row, with no element. */
  public boolean isOuter() {
    return outer;
  }

  List<?> encode() {
    return Arrays.asList(path, RowFilter.encode(filters), outer);
  }

  static EachStep decode(Json encoded) {
    return new EachStep(
        JsonPath.parse(encoded.item(0).text()),
        encoded.item(1).map(RowFilter::decode),
        Boolean.parseBoolean(encoded.item(2).text()));
  }
}
