package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds all columns' values in one pass, strikes out those held verbatim, and hands the rest to
 * {@link Entries}.
 */
public final class FastColumnsComparator implements FastComparator {
  private final JsonScanner json = new JsonScanner();
  private final PairRule rule;
  private final PathWalker walker;
  private final long[] nameDigests;
  private final boolean startsAtKeys;

  public FastColumnsComparator(PairRule rule) {
    this.rule = rule;
    List<JsonPath> paths = new ArrayList<>(rule.paths());
    paths.add(rule.path());
    walker = new PathWalker(json, paths);
    nameDigests = rule.columns().stream().mapToLong(column -> Digest.of(column.name())).toArray();
    startsAtKeys =
        rule.columns().stream().allMatch(column -> column.path().rootType() == Json.Type.OBJECT);
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes row, int target, Outcome outcome) {
    if (!startsAtKeys || length > JsonReader.MAX_DOCUMENT_BYTES) {
      return false;
    }

    json.load(document, start, length);
    int base = nameDigests.length;
    if (!walker.walk()
        || !json.atEnd()
        || (walker.select(base) && json.type != Json.Type.OBJECT)
        || (rule.isComplete() && walker.passedOverData())) {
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
    ColumnRule column = rule.columns().get(index);
    boolean found = walker.select(index);
    if (found) {
      outcome.markFound(index);
    }
    if (found && Verbatim.isUntouched(column, json) && Verbatim.matches(json, row, cell)) {
      outcome.addEqual(1, Digest.bind(nameDigests[index], Verbatim.digest(json)));
    } else if (found || column.fallback() != null || Packed.typeAt(row, cell) != CellType.NULL) {
      Entries.compareColumn(
          column.name(),
          column.expected(found ? Verbatim.parse(json) : null),
          Packed.read(row, cell),
          outcome);
    }
  }
}
