package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonReader;
import java.util.Collections;

/**
 * Counts the entries that a map or a struct surely holds, and hands the rest to {@link Entries}.
 */
final class FastMapComparator implements FastComparator {
  private final JsonScanner json = new JsonScanner();
  private final PathWalker walker = new PathWalker(json, Collections.emptyList());
  private final FastEquality equality;
  private final RowKeys keys;
  private final boolean inStruct;
  private final boolean atRoot;

  // The row that is being compared.
  private Bytes row = new Bytes();
  private Outcome outcome = new Outcome(Collections.emptySet());
  private boolean found;
  private int unmet;

  FastMapComparator(Expected.JsonObject expected, boolean mayRound) {
    equality = new FastEquality(json, mayRound);
    keys = new RowKeys(expected.ignoredNames());
    inStruct = expected.isInStruct();
    atRoot = expected.path().steps().isEmpty();
    walker.delegate(expected.path(), this::compareObject);
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes itsRow, int target, Outcome itsOutcome) {
    row = itsRow;
    outcome = itsOutcome;
    if (length > JsonReader.MAX_DOCUMENT_BYTES || !noteEntries(target)) {
      return false;
    }
    json.load(document, start, length);
    found = atRoot;
    if (!json.atEnd() && !walker.walk()) {
      return false;
    }
    if (found) {
      outcome.markFound(0);
    }
    for (int cell = Packed.content(target); unmet > 0; cell = Packed.skip(row, cell, 2)) {
      int key = keys.number(row, Packed.content(cell), Packed.sizeAt(row, cell));
      int value = keys.swapNote(key, RowKeys.MET);
      if (value != RowKeys.MET && !keys.isIgnored(key)) {
        unmet--;
        if (!inStruct || Packed.typeAt(row, value) != CellType.NULL) {
          Entries.extra(keys.text(key), Packed.read(row, value), outcome);
        }
      }
    }
    return true;
  }

  /** Notes for each of the target's keys where its value is. The target is the row's last cell. */
  private boolean noteEntries(int target) {
    if (Packed.typeAt(row, target) == (inStruct ? CellType.MAP : CellType.STRUCT)) {
      return false;
    }
    keys.startRow();
    unmet = Packed.sizeAt(row, target) / 2;
    int cell = ShortMembers.note(keys, row, Packed.content(target));
    while (cell < row.length()) {
      if (!Packed.isKey(row, cell)) {
        return false;
      }
      int length = Packed.sizeAt(row, cell);
      int value = Packed.content(cell) + length;
      int key = keys.number(row, Packed.content(cell), length);
      if (key == KeyIndex.ABSENT || keys.swapNote(key, value) != RowKeys.UNSEEN) {
        return false;
      }
      unmet -= keys.isIgnored(key) ? 1 : 0;
      cell = ShortMembers.note(keys, row, Packed.skip(row, value, 1));
    }
    return true;
  }

  /** Reads the value at the pair's path. */
  private boolean compareObject() {
    found = true;
    if (!json.take('{')) {
      return json.peek() == 'n' && json.skipValue();
    }
    if (json.take('}')) {
      return true;
    }
    do {
      unmet -= ShortMembers.takeEqual(json, keys, row, outcome);
      if (!json.key()
          || !compareMember(keys.number(json.buffer, json.textStart, json.textLength))) {
        return false;
      }
    } while (json.take(','));
    return json.take('}');
  }

  private boolean compareMember(int key) {
    int name = inStruct ? keys.field(key) : key;
    if (keys.isIgnored(name)) {
      return json.skipValue();
    }
    int cell = keys.swapNote(name, RowKeys.MET);
    if (cell == RowKeys.MET) {
      return false;
    }
    int start = json.position();
    if (cell != RowKeys.UNSEEN) {
      unmet--;
      if (countIfEqual(key, cell)) {
        return true;
      }
    }
    json.seek(start);
    if (!json.value()) {
      return false;
    }
    if (cell == RowKeys.UNSEEN) {
      Entries.missing(keys.text(key), json.parse(), outcome);
    } else {
      Entries.compare(keys.text(key), json.parse(), Packed.read(row, cell), outcome);
    }
    return true;
  }

  /** Reads the next value, unless it returns false. */
  private boolean countIfEqual(int key, int cell) {
    byte first = json.peek();
    int start = json.position();
    long digest;
    if (first == '{' || first == '[') {
      if (!equality.takeContainer(row, cell)) {
        return false;
      }
      digest = Digest.of(json.buffer, start, json.position() - start);
    } else {
      if (!json.value()) {
        return false;
      }
      digest = json.digest();
      if (!equality.holds(row, cell)) {
        return false;
      }
    }
    outcome.addEqual(1, Digest.bind(keys.digest(key), digest));
    return true;
  }
}
