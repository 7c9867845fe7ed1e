package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares a JSON document with a map, a struct or columns, plainly. This class defines the
 * verdict.
 */
public final class PairComparator {
  private final List<ColumnRule> columns;
  private final Set<String> ignored;
  private final Extractor extractor;

  public PairComparator(Expected.FromJson expected) {
    this.columns = expected.columns();
    this.ignored = expected.ignoredNames();
    this.extractor = Extractor.of(expected);
  }

  /** Compares a document in UTF-8. A NULL document is given as an empty one. */
  public void compare(byte[] json, int start, int length, List<Cell> target, Outcome outcome) {
    Extract extract;
    try {
      extract = extractor.extract(Scope.of(JsonReader.read(json, start, length)));
    } catch (InvalidJsonException e) {
      extract = new Extract().giveUp(Extract.invalid(e, new String(json, start, length, UTF_8)));
    }
    judge(extract, target, outcome);
  }

  public void judge(Extract source, List<Cell> target, Outcome outcome) {
    outcome.foundPaths().or(source.foundPaths());
    if (!Entries.addFaults(source, outcome)) {
      return;
    }
    if (!columns.isEmpty()) {
      for (int i = 0; i < target.size(); i++) {
        ColumnRule column = columns.get(i);
        ColumnComparator.compare(
            column, source.members().get(column.name()), target.get(i), outcome);
      }
    } else if (target.get(0).type() == CellType.STRUCT) {
      compareStruct(source.members(), target.get(0), outcome);
    } else {
      compareMap(source.members(), target.get(0), outcome);
    }
  }

  private void compareMap(Map<String, Json> members, Cell map, Outcome outcome) {
    Map<String, Cell> unmet = new LinkedHashMap<>();
    for (int i = 0; i < map.entryCount(); i++) {
      if (map.key(i).isNull()) {
        Entries.extra("NULL", map.value(i), outcome);
      } else {
        // Which value of a repeated key a query sees varies, so a wrong one must not be hidden.
        Json expected = members.get(map.key(i).text());
        unmet.merge(
            map.key(i).text(),
            map.value(i),
            (first, next) ->
                expected != null
                        && Equality.compare(expected, first)
                            .isWithin(Equality.compare(expected, next))
                    ? next
                    : first);
      }
    }
    unmet.keySet().removeAll(ignored);
    members.forEach((key, expected) -> compareMember(key, expected, unmet.remove(key), outcome));
    unmet.forEach((key, actual) -> Entries.extra(key, actual, outcome));
  }

  private void compareStruct(Map<String, Json> members, Cell struct, Outcome outcome) {
    Map<String, Cell> fields = new LinkedHashMap<>();
    for (int i = 0; i < struct.entryCount(); i++) {
      fields.put(struct.key(i).text(), struct.value(i));
    }
    Map<String, Cell> unmet = new LinkedHashMap<>(fields);
    members.forEach(
        (key, expected) -> {
          unmet.remove(Equality.fieldName(key));
          compareMember(key, expected, fields.get(Equality.fieldName(key)), outcome);
        });
    unmet.keySet().removeAll(ignored);
    unmet.forEach((name, actual) -> Entries.compareColumn(name, null, actual, outcome));
  }

  private static void compareMember(
      String key, Json expected, @Nullable Cell actual, Outcome outcome) {
    if (actual == null) {
      Entries.missing(key, expected, outcome);
    } else {
      Entries.compare(key, expected, actual, outcome);
    }
  }
}
