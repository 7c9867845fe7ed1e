package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import java.util.BitSet;
import java.util.Collections;

/** The entries of a map or a struct that holds the object at a path. */
final class MemberSum extends EntrySum {
  private final JsonScanner json;
  private final PathWalker walker;
  private final PathWalker.Place place;
  private final RowKeys keys;

  private final Match worst;
  private final ExpectedDigest target;
  private final boolean inStruct;
  private final boolean dropsNulls;

  /** Whether the object is summed as it is walked, since no other path goes into it. */
  private final boolean inOnePass;

  private boolean found;
  private boolean anyKept;

  MemberSum(ReconcileRule rule, Expected.JsonObject expected, JsonScanner json, PathWalker walker) {
    this.json = json;
    this.walker = walker;
    JsonPath path = expected.path();
    place = walker.add(path);
    keys = new RowKeys(expected.ignoredNames());
    DataType type = rule.types().get(0);
    worst = rule.worstAllowed(rule.key().size());
    target = new ExpectedDigest(json, type, worst);
    inStruct = type.is(CellType.STRUCT);
    dropsNulls = rule.allowed().contains(Kind.DROPPED_NULL);
    inOnePass =
        rule.rows().each().isEmpty()
            && !rule.rows().hasFilter()
            && rule.rowPaths().stream().noneMatch(other -> other.startsWith(path));
    if (inOnePass) {
      walker.delegate(path, this::sumObject);
    }
  }

  @Override
  void startDocument() {
    found = false;
    count = 0;
    digests = 0;
  }

  @Override
  boolean sumRow(BitSet foundPaths) {
    if (!inOnePass) {
      startDocument();
      found = walker.select(place);
      if (json.type != Json.Type.NULL) {
        json.seek(json.textStart);
        if (json.type != Json.Type.OBJECT || !sumObject()) {
          return false;
        }
      }
    }
    if (found) {
      foundPaths.set(0);
    }
    return true;
  }

  /** Reads the scanner's next value. */
  private boolean sumObject() {
    found = true;
    if (!json.take('{')) {
      return json.peek() == 'n' && json.skipValue();
    }
    keys.startRow();
    anyKept = false;
    for (boolean first = true; !json.take('}'); first = false) {
      if (!(first || json.take(',')) || !json.key() || !takeMember()) {
        return false;
      }
    }
    digests += inStruct && anyKept ? Digest.STRUCT : 0;
    return true;
  }

  /** Reads the value of the key that was read last. A repeated key is left to the plain reader. */
  private boolean takeMember() {
    int key = keys.number(json.buffer, json.textStart, json.textLength);
    int name = inStruct ? keys.field(key) : key;
    if (keys.isIgnored(name)) {
      return json.skipValue();
    }
    boolean kept = !(dropsNulls && json.peek() == 'n');
    count++;
    anyKept |= kept;
    return keys.swapNote(name, RowKeys.MET) != RowKeys.MET
        && (kept ? addMember(name) : json.skipValue());
  }

  private boolean addMember(int name) {
    if (inStruct) {
      LetterCase.toFieldName(json);
    }
    ExpectedDigest value = target.member();
    if (value == null || !json.value()) {
      return false;
    }
    int next = json.position();
    Json.Type itsType = json.type;
    int start = json.textStart;
    int length = json.textLength;
    long digest;
    if (value.ofLast()) {
      digest = value.digest;
    } else {
      json.select(itsType, start, length);
      Cell cell = ExpectedCells.ofJson(json.parse(), value.dataType, worst);
      if (cell == null) {
        return false;
      }
      digest = Digest.ofCell(Packed.of(Collections.singletonList(cell)), 0);
    }
    json.seek(next);
    digests += inStruct && itsType == Json.Type.NULL ? 0 : Digest.bind(keys.digest(name), digest);
    return true;
  }
}
