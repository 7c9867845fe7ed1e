package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnComparator;
import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds all columns' values in one pass, counts those held letter for letter, and hands the rest to
 * {@link ColumnComparator}.
 */
final class FastColumnsComparator implements FastComparator {
  private final JsonScanner json = new JsonScanner();
  private final Expected.JsonColumns expected;
  private final PathFinder finder;
  private final int[][] columnPaths;
  private final int[] pairPath;
  private final long[] nameDigests;
  private final boolean startsAtKeys;

  FastColumnsComparator(Expected.JsonColumns expected) {
    this.expected = expected;
    List<JsonPath> paths = new ArrayList<>(expected.paths());
    paths.add(expected.path());
    finder = new PathFinder(json, paths, 0);
    columnPaths = expected.pathsByValue().stream().map(finder::numbers).toArray(int[][]::new);
    pairPath = finder.numbers(Collections.singletonList(expected.path()));
    nameDigests =
        expected.columns().stream().mapToLong(column -> Digest.of(column.name())).toArray();
    startsAtKeys = expected.allStartAtKeys();
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes row, int target, Outcome outcome) {
    if (!startsAtKeys || length > JsonReader.MAX_DOCUMENT_BYTES) {
      return false;
    }
    json.load(document, start, length);
    if (!finder.walker(0).walk()
        || !json.atEnd()
        || (finder.select(pairPath) && json.type != Json.Type.OBJECT)
        || (expected.isComplete() && finder.walker(0).passedOverData())) {
      return false;
    }
    int cell = target;
    for (int i = 0; i < nameDigests.length; i++) {
      compareColumn(i, row, cell, outcome);
      cell = Packed.skip(row, cell, 1);
    }
    return true;
  }

  private void compareColumn(int index, Bytes row, int cell, Outcome outcome) {
    ColumnRule column = expected.columns().get(index);
    boolean found = finder.select(columnPaths[index]);
    if (found) {
      outcome.markFound(index);
    }
    if (found && Verbatim.isUntouched(column, json) && Verbatim.matches(json, row, cell)) {
      outcome.addEqual(1, Digest.bind(nameDigests[index], Verbatim.digest(json)));
    } else if (found || !column.steps().isEmpty() || Packed.typeAt(row, cell) != CellType.NULL) {
      ColumnComparator.compare(
          column, found ? Verbatim.parse(json) : null, Packed.read(row, cell), outcome);
    }
  }
}
