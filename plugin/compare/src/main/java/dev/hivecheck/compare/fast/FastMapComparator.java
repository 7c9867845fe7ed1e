package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** Counts the entries that a map holds letter for letter, and hands the rest to {@link Entries}. */
final class FastMapComparator implements FastComparator {

  private final JsonScanner json = new JsonScanner();
  private final RowKeys keys;
  private final boolean inStruct;
  private final @Nullable PathWalker toObject;
  private int unmet;

  FastMapComparator(Expected.JsonObject expected) {
    keys = new RowKeys(expected.ignoredKeys());
    inStruct = expected.isInStruct();
    toObject = expected.path().steps().isEmpty() ? null : new PathWalker(json, expected.paths());
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes row, int target, Outcome outcome) {
    if (length > JsonReader.MAX_DOCUMENT_BYTES || inStruct || !noteMap(row, target)) {
      return false;
    }
    json.load(document, start, length);
    if (!(toObject == null ? compareRoot(row, outcome) : compareAtPath(toObject, row, outcome))) {
      return false;
    }
    for (int cell = Packed.content(target); unmet > 0; cell = Packed.skip(row, cell, 2)) {
      int key = keys.number(row, Packed.content(cell), Packed.sizeAt(row, cell));
      int value = keys.swapNote(key, RowKeys.MET);
      if (value != RowKeys.MET && !keys.isIgnored(key)) {
        Entries.extra(keys.text(key), Packed.read(row, value), outcome);
        unmet--;
      }
    }
    return true;
  }

  /** Notes for each of the map's keys where its value is. The map is the row's last cell. */
  private boolean noteMap(Bytes row, int map) {
    if (Packed.typeAt(row, map) == CellType.STRUCT) {
      return false;
    }
    keys.startRow();
    unmet = Packed.sizeAt(row, map) / 2;
    int cell = ShortMembers.note(keys, row, Packed.content(map));
    while (cell < row.length()) {
      if (!Packed.isString(row, cell)) {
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

  private boolean compareRoot(Bytes row, Outcome outcome) {
    boolean read = json.atEnd() || (compareObject(row, outcome) && json.atEnd());
    if (read) {
      outcome.markFound(0);
    }
    return read;
  }

  private boolean compareAtPath(PathWalker walker, Bytes row, Outcome outcome) {
    if (!walker.walk() || !json.atEnd()) {
      return false;
    }
    if (!walker.select(0)) {
      return true;
    }
    outcome.markFound(0);
    json.seek(json.textStart);
    return json.type == Json.Type.NULL
        || (json.type == Json.Type.OBJECT && compareObject(row, outcome));
  }

  private boolean compareObject(Bytes row, Outcome outcome) {
    if (!json.take('{')) {
      return false;
    }
    if (json.take('}')) {
      return true;
    }
    do {
      unmet -= ShortMembers.takeEqual(json, keys, row, outcome);
      if (!json.key()
          || !compareMember(
              keys.number(json.buffer, json.textStart, json.textLength), row, outcome)) {
        return false;
      }
    } while (json.take(','));
    return json.take('}');
  }

  private boolean compareMember(int key, Bytes row, Outcome outcome) {
    if (!json.value()) {
      return false;
    }
    if (keys.isIgnored(key)) {
      return true;
    }
    int value = keys.swapNote(key, RowKeys.MET);
    if (value == RowKeys.MET) {
      return false;
    }
    if (value == RowKeys.UNSEEN) {
      Entries.missing(keys.text(key), Verbatim.parse(json), outcome);
      return true;
    }
    unmet--;
    if (Verbatim.matches(json, row, value)) {
      outcome.addEqual(1, Digest.bind(keys.digest(key), Verbatim.digest(json)));
    } else {
      Entries.compare(keys.text(key), Verbatim.parse(json), Packed.read(row, value), outcome);
    }
    return true;
  }
}
