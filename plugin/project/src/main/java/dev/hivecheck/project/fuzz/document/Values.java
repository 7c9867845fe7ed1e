package dev.hivecheck.project.fuzz.document;

import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Times;
import dev.hivecheck.compare.convert.Division;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.TimeConversion;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.json.Numbers;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The values of one scalar field, as JSON. They are only offered: the field takes those that fit.
 */
sealed interface Values permits StringValues, NumberValues, TimeValues, CodeValues {
  /**
   * Ordinary ones, the best first. They grow with {@code n}, and for 0 the fixture's own may stand.
   */
  Stream<String> plain(int n);

  Stream<Change> traps();

  /** {@code days} are those of the fed table's partition. */
  static Values of(Field field, Random random, List<LocalDate> days) {
    Json example = requireNonNullElse(field.example, Json.NULL);
    if (field.hasStep(Lookup.class) || (!field.listed.isEmpty() && field.destinations.isEmpty())) {
      return new CodeValues(field);
    } else if (field.hasStep(TimeConversion.class)
        || field.goesInto(CellType.DATE, CellType.TIMESTAMP)
        || Times.parse(example.text()) != null) {
      return new TimeValues(field, random, days);
    } else if (field.goesInto(CellType.BOOLEAN) || example.is(Json.Type.BOOLEAN)) {
      return new CodeValues(field);
    }
    return isNumber(field, example)
        ? new NumberValues(field, 11 + random.nextInt(60))
        : new StringValues(field, random);
  }

  private static boolean isNumber(Field field, Json example) {
    // Where no type is known a number is safest: it compares rightly whether or not the job casts
    // it.
    boolean isUntyped = field.is(Field.Role.VERSION) || field.destinations.isEmpty();
    return field.hasStep(Division.class)
        || field.goesInto(CellType.NUMBER, CellType.FLOAT, CellType.DOUBLE)
        || example.is(Json.Type.NUMBER)
        || (isUntyped && (field.example == null || Numbers.isNumber(example.text())));
  }

  /** A number or a boolean, in quotes if the fixture has it so. Any other text is a string. */
  static String written(String text, Field field) {
    boolean isBare =
        (Numbers.isNumber(text) || text.matches("true|false"))
            && (field.example == null || !field.example.is(Json.Type.STRING));
    return isBare ? text : JsonWriter.quote(text);
  }
}
