package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import org.jspecify.annotations.Nullable;

/** Judges one entry, of a map, a struct or a set of columns, into an {@link Outcome}. */
public final class Entries {
  private Entries() {}

  public static void compare(String name, Json expected, Cell actual, Outcome outcome) {
    long source = digest(name, Digest.of(expected));
    Match match = Equality.compare(expected, actual);
    if (match == Match.EQUAL) {
      outcome.addEqual(1, source);
    } else {
      int focus = Excerpt.firstDifference(expected.text(), actual.text());
      outcome.addUnequal(
          Difference.inEntry(
              kindOf(match), name, Excerpt.of(expected, focus), Excerpt.of(actual, focus)),
          source,
          digest(name, Digest.of(actual)));
    }
    // A repeated key deep in a value loses nothing if the target keeps the value as it was written.
    if (expected.holdsConflict()
        && !(actual.type() == CellType.STRING && actual.text().equals(expected.text()))) {
      outcome.addFault(Difference.inEntry(Kind.DUPLICATE_JSON_KEY, name, null, null), 0, 0);
    }
  }

  /** In a column or a struct's field, NULL stands for both {@code null} and a missing key. */
  public static void compareColumn(
      String name, @Nullable Json expected, Cell actual, Outcome outcome) {
    if (expected != null) {
      compare(name, expected, actual, outcome);
    } else if (!actual.isNull()) {
      extra(name, actual, outcome);
    }
  }

  /** Compares a column with its copy. */
  public static void compareCopy(String name, Cell original, Cell actual, Outcome outcome) {
    long source = digest(name, Digest.of(original));
    Match match = CopyEquality.compare(original, actual);
    if (match == Match.EQUAL) {
      outcome.addEqual(1, source);
    } else {
      int focus = Excerpt.firstDifference(original.exactText(), actual.exactText());
      outcome.addUnequal(
          Difference.inEntry(
              kindOf(match), name, Excerpt.of(original, focus), Excerpt.of(actual, focus)),
          source,
          digest(name, Digest.of(actual)));
    }
  }

  private static Kind kindOf(Match unequal) {
    return unequal == Match.ROUNDED ? Kind.ROUNDED : Kind.DIFFERENT_VALUE;
  }

  /** Adds a document's own faults. False if they leave nothing to compare. */
  public static boolean addFaults(Extract source, Outcome outcome) {
    source.faults().forEach(fault -> outcome.addFault(fault, 0, 0));
    Difference unreadable = source.unreadable();
    if (unreadable != null) {
      outcome.addFault(unreadable, Digest.of(JsonWriter.write(unreadable.encode())), 0);
    }
    return unreadable == null;
  }

  static Difference missing(String name, Json expected) {
    return Difference.inEntry(
        expected.is(Json.Type.NULL) ? Kind.DROPPED_NULL : Kind.MISSING_KEY,
        name,
        Excerpt.of(expected, 0),
        null);
  }

  public static void missing(String name, Json expected, Outcome outcome) {
    outcome.addUnequal(missing(name, expected), digest(name, Digest.of(expected)), 0);
  }

  public static void extra(String name, Cell actual, Outcome outcome) {
    outcome.addUnequal(
        Difference.inEntry(Kind.EXTRA_KEY, name, null, Excerpt.of(actual, 0)),
        0,
        digest(name, Digest.of(actual)));
  }

  static long digest(String name, long value) {
    return Digest.bind(Digest.of(name), value);
  }
}
