package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.convert.UnreadableValueException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.sql.ScalarText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A column that must hold a field's value, after these steps.
 *
 * @param only the values that the spec's {@code partition} selects, if it names the column
 */
record Destination(ColumnRule rule, DataType type, boolean isPartition, List<String> only) {
  /**
   * A partition's value is a folder's name, which is never empty, and which no system takes as it
   * does any string.
   */
  private static final Pattern FOLDER = Pattern.compile("[!-~]([ -~]{0,62}[!-~])?");

  static final ColumnRule NO_STEPS = ColumnRule.of("", JsonPath.ROOT);

  /** One that holds the value as it is. */
  static Destination of(DataType type) {
    return new Destination(NO_STEPS, type, false, List.of());
  }

  <T extends Conversion> Stream<T> steps(Class<T> kind) {
    return rule.steps().stream().filter(kind::isInstance).map(kind::cast);
  }

  /**
   * Whether a correct job can store the value with nothing lost. The parts of a nested one have
   * destinations of their own.
   */
  boolean fits(Json value) {
    if (!(type instanceof DataType.Scalar scalar)) {
      return true;
    }
    return stored(value)
        .filter(
            stored ->
                stored.is(Json.Type.NULL) ? only.isEmpty() && !isPartition : holds(scalar, stored))
        .isPresent();
  }

  /** None if a step cannot read it. */
  Optional<Json> stored(Json value) {
    try {
      return Optional.ofNullable(rule.expected(value));
    } catch (UnreadableValueException e) {
      return Optional.empty();
    }
  }

  private boolean holds(DataType.Scalar scalar, Json stored) {
    return ScalarText.of(stored.text(), scalar).isPresent()
        && ExpectedCells.ofJson(stored, scalar, Match.EQUAL) != null
        && !(scalar.name().equals("char") && stored.text().endsWith(" "))
        && (!isPartition || FOLDER.matcher(stored.text()).matches())
        && (only.isEmpty() || only.contains(stored.text()));
  }
}
