package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Entries;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Strikes out the entries that a map holds verbatim, and hands the rest to {@link Entries}. */
public final class FastMapComparator implements FastComparator {

  private final Bytes buffer = new Bytes();
  private final JsonScanner json = new JsonScanner(buffer);
  private final KeyIndex ignored = new KeyIndex(buffer);
  private final KeyIndex keys = new KeyIndex(buffer);
  private final Set<String> missingKeys = new HashSet<>();
  private final boolean forStruct;
  private final @Nullable PathWalker toObject;
  private final int constantsEnd;
  private boolean[] met = new boolean[0];

  public FastMapComparator(PairRule rule) {
    forStruct = rule.isForStruct();
    toObject = rule.path().steps().isEmpty() ? null : new PathWalker(buffer, json, rule.paths());
    ignored.reset(rule.ignoredKeys().size());
    rule.ignoredKeys().forEach(ignored::addConstant);
    constantsEnd = buffer.length();
  }

  @Override
  public boolean compare(
      byte[] document, int start, int length, Bytes row, int target, Outcome outcome) {
    if (length > JsonReader.MAX_DOCUMENT_BYTES || forStruct) {
      return false;
    }
    buffer.truncate(constantsEnd).append(row.array(), target, row.length() - target);
    if (!indexMap(constantsEnd)) {
      return false;
    }
    json.load(document, start, length);
    missingKeys.clear();
    if (!(toObject == null ? compareRoot(outcome) : compareAtPath(toObject, outcome))) {
      return false;
    }
    for (int key = 0; key < keys.size(); key++) {
      if (!met[key]) {
        Entries.extra(keys.text(key), Packed.read(buffer, keys.end(key)), outcome);
      }
    }

    return true;
  }

  private boolean indexMap(int map) {
    if (Packed.typeAt(buffer, map) == CellType.STRUCT) {
      return false;
    }
    int entries = Packed.sizeAt(buffer, map) / 2;
    keys.reset(entries);
    if (met.length < entries) {
      met = new boolean[2 * entries];
    }
    Arrays.fill(met, 0, entries, false);
    int cell = Packed.content(map);
    for (int i = 0; i < entries; i++) {
      int start = Packed.content(cell);
      int length = Packed.sizeAt(buffer, cell);
      if (Packed.typeAt(buffer, cell) != CellType.STRING
          || !Escapes.isUtf8(buffer, start, length)) {
        return false;
      }
      if (!ignored.contains(start, length) && !keys.add(start, length)) {
        return false;
      }
      cell = Packed.skip(buffer, start + length, 1);
    }
    return true;
  }

  private boolean compareRoot(Outcome outcome) {
    boolean read = json.atEnd() || (compareObject(outcome) && json.atEnd());
    if (read) {
      outcome.markFound(0);
    }
    return read;
  }

  private boolean compareAtPath(PathWalker walker, Outcome outcome) {
    if (!walker.walk() || !json.atEnd()) {
      return false;
    }
    if (!walker.select(0)) {
      return true;
    }
    outcome.markFound(0);
    json.seek(json.textStart);
    return json.type == Json.Type.NULL || (json.type == Json.Type.OBJECT && compareObject(outcome));
  }

  private boolean compareObject(Outcome outcome) {
    if (!json.take('{')) {
      return false;
    }
    if (json.take('}')) {
      return true;
    }
    do {
      if (!json.key() || !compareMember(json.textStart, json.textLength, outcome)) {
        return false;
      }
    } while (json.take(','));
    return json.take('}');
  }

  private boolean compareMember(int keyStart, int keyLength, Outcome outcome) {
    if (!json.value()) {
      return false;
    }
    int key = keys.find(keyStart, keyLength);
    if (key == KeyIndex.ABSENT) {
      return ignored.contains(keyStart, keyLength)
          || noteMissing(buffer.text(keyStart, keyLength), outcome);
    }
    if (met[key]) {
      return false;
    }
    met[key] = true;
    int value = keys.end(key);
    if (Verbatim.matches(json, buffer, value)) {
      outcome.addEqual(
          1, Digest.bind(Digest.of(buffer, keyStart, keyLength), Verbatim.digest(json, buffer)));
    } else {
      Entries.compare(
          keys.text(key), Verbatim.parse(json, buffer), Packed.read(buffer, value), outcome);
    }
    return true;
  }

  private boolean noteMissing(String key, Outcome outcome) {
    Entries.missing(key, Verbatim.parse(json, buffer), outcome);
    return missingKeys.add(key);
  }
}
