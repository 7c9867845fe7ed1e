package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Times;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.Numbers;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Whether one JSON value equals one Hive value. The manual's "Rules of equality" says it in words.
 */
public final class Equality {
  private Equality() {}

  public static boolean equal(Json json, Cell cell) {
    if (json.is(Json.Type.NULL) || cell.isNull()) {
      return json.is(Json.Type.NULL) && cell.isNull();
    }
    switch (cell.type()) {
      case STRING:
        return equalsText(json, cell.text());
      case NUMBER:
        return Numbers.sameValue(json.text(), cell.text());
      case FLOAT:
        return Numbers.isNumber(json.text())
            && sameFinite(Float.parseFloat(json.text()), Float.parseFloat(cell.text()));
      case DOUBLE:
        return Numbers.isNumber(json.text())
            && sameFinite(Double.parseDouble(json.text()), Double.parseDouble(cell.text()));
      case BOOLEAN:
        return json.text().equals(cell.text());
      case DATE:
      case TIMESTAMP:
        LocalDateTime time = Times.parse(json.text());
        return time != null && time.equals(Times.parse(cell.text()));
      case ARRAY:
        return json.is(Json.Type.ARRAY) && equalsArray(json.items(), cell.parts());
      case MAP:
        return json.is(Json.Type.OBJECT) && equalsMap(json.members(), cell);
      case STRUCT:
        return json.is(Json.Type.OBJECT) && equalsStruct(json.members(), cell);
      default:
        return false;
    }
  }

  /** The form in which a JSON key meets a struct's field. */
  public static String fieldName(String key) {
    return key.toLowerCase(Locale.ROOT);
  }

  private static boolean equalsText(Json json, String text) {
    if (json.text().equals(text)) {
      return true;
    }
    switch (json.type()) {
      case NUMBER:
        return Numbers.sameValue(json.text(), text);
      case OBJECT:
      case ARRAY:
        Json parsed = JsonReader.readOrNull(text);
        // A value that the target's text hides behind a repeated key was never in the source.
        return parsed != null
            && json.sameValue(parsed)
            && (json.holdsConflict() || !parsed.holdsConflict());
      default:
        return false;
    }
  }

  private static boolean sameFinite(double rounded, double stored) {
    return Double.isFinite(rounded) && rounded == stored;
  }

  private static boolean equalsArray(List<Json> items, List<Cell> cells) {
    return items.size() == cells.size()
        && IntStream.range(0, items.size()).allMatch(i -> equal(items.get(i), cells.get(i)));
  }

  private static boolean equalsMap(Map<String, Json> members, Cell map) {
    Set<String> keys = new HashSet<>();
    for (int i = 0; i < map.entryCount(); i++) {
      Json member = map.key(i).isNull() ? null : members.get(map.key(i).text());
      if (member == null || !equal(member, map.value(i))) {
        return false;
      }
      keys.add(map.key(i).text());
    }
    return keys.size() == members.size();
  }

  private static boolean equalsStruct(Map<String, Json> members, Cell struct) {
    Map<String, Cell> fields = new HashMap<>();
    for (int i = 0; i < struct.entryCount(); i++) {
      fields.put(struct.key(i).text(), struct.value(i));
    }
    Map<String, Cell> unmet = new HashMap<>(fields);
    for (Map.Entry<String, Json> member : members.entrySet()) {
      String name = fieldName(member.getKey());
      Cell field = fields.get(name);
      if (field == null || !equal(member.getValue(), field)) {
        return false;
      }
      unmet.remove(name);
    }
    return unmet.values().stream().allMatch(Cell::isNull);
  }
}
