package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.convert.UnreadableValueException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import org.jspecify.annotations.Nullable;

/** Judges one column against what its rule makes of the JSON's value. */
public final class ColumnComparator {
  private ColumnComparator() {}

  public static void compare(
      ColumnRule column, @Nullable Json found, Cell actual, Outcome outcome) {
    String name = column.name();
    try {
      Json expected = column.expected(found);
      ColumnRule uncut = column.uncut();
      Json whole = uncut == null ? null : uncut.expected(found);
      if (expected != null && whole != null && Equality.compare(whole, actual) == Match.EQUAL) {
        outcome.addEqual(1, Entries.digest(name, Digest.of(expected)));
        return;
      }
      outcome.startColumn(
          column.allowed(),
          column.steps().isEmpty() || isUnchanged(found, expected) ? null : found);
      Entries.compareColumn(name, expected, actual, outcome);
    } catch (UnreadableValueException e) {
      Json original = found == null ? Json.NULL : found;
      outcome.startColumn(column.allowed(), null);
      outcome.addUnequal(
          Difference.unreadable(name, Excerpt.of(original, 0), Excerpt.of(actual, 0), e.reason()),
          Entries.digest(name, Digest.of(original)),
          Entries.digest(name, Digest.of(actual)));
    }
    outcome.endColumn();
  }

  private static boolean isUnchanged(@Nullable Json found, @Nullable Json expected) {
    return found == null || expected == null || found.text().equals(expected.text());
  }
}
