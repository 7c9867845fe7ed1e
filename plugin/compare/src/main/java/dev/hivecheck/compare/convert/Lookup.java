package dev.hivecheck.compare.convert;

import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code values} and {@code otherwise}. As in SQL's CASE, {@code otherwise} takes NULL too. */
public final class Lookup extends Conversion {
  private final ValueList from;
  private final List<@Nullable String> to;

  /**
   * {@code to} has a result for each value; and then one more, if there is an {@code otherwise}.
   */
  public Lookup(ValueList from, List<@Nullable String> to) {
    this.from = from;
    this.to = to;
  }

  public ValueList from() {
    return from;
  }

  public List<@Nullable String> to() {
    return to;
  }

  public boolean hasOtherwise() {
    return to.size() > from.texts().size();
  }

  @Override
  public Json apply(Json value) {
    int index = from.indexOf(value);
    if (index >= 0) {
      return string(to.get(index));
    }
    return hasOtherwise() ? string(to.get(to.size() - 1)) : value;
  }

  @Override
  public List<?> encode() {
    return Arrays.asList("values", from.texts(), to);
  }
}
