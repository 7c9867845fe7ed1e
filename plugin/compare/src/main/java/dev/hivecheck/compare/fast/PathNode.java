package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A step that some paths share, with notes on its values in the present document. Below an array
 * whose every item is taken, each item has a row of notes; elsewhere there is only row 0.
 */
final class PathNode {
  /** Where one value is. It is of an earlier document unless it has the present walk's number. */
  static final class Note {
    int walk;
    Json.Type type = Json.Type.NULL;
    int start;
    int length;

    /** For an array: how many items it has, and the row of the first. */
    int items;

    int firstItem;
  }

  /** Where an object's keys are data, such as ids, the rest share one node. */
  private static final int MAX_UNWANTED_KEYS = 64;

  /** False for a member that no path takes. Its node is there for what follows it. */
  final boolean isWanted;

  /** What has come first in this object, and what has come after this member of its own. */
  final Leads opening = new Leads();

  final Leads following = new Leads();

  final Set<Json.Type> required = EnumSet.noneOf(Json.Type.class);
  boolean isLeaf = true;
  @Nullable PathNode everyItem;
  @Nullable BooleanSupplier reader;

  private final Map<JsonPath.Step, PathNode> children = new HashMap<>();
  private final Map<Integer, PathNode> byIndex = new HashMap<>();
  private @Nullable KeyIndex keys;
  private PathNode[] byKey = {};
  private Note[] notes = {new Note()};
  private int rows;
  private int walkOfRows;
  private int unwantedKeys;
  private @Nullable PathNode otherKeys;

  PathNode(boolean isWanted) {
    this.isWanted = isWanted;
  }

  PathNode child(JsonPath.Step step) {
    isLeaf = false;
    return children.computeIfAbsent(step, unused -> addChild(step, true));
  }

  private PathNode addChild(JsonPath.Step step, boolean wanted) {
    PathNode child = new PathNode(wanted);
    String key = step.key();
    if (key == null) {
      byIndex.put(step.index(), child);
    } else {
      keys = keys == null ? new KeyIndex() : keys;
      keys.add(key);
      byKey = Arrays.copyOf(byKey, keys.size());
      byKey[byKey.length - 1] = child;
    }
    return child;
  }

  PathNode addEveryItem() {
    isLeaf = false;
    everyItem = everyItem == null ? new PathNode(true) : everyItem;
    return everyItem;
  }

  /** The child for the key that the scanner has just read. */
  PathNode member(JsonScanner json) {
    int key =
        keys == null ? KeyIndex.ABSENT : keys.find(json.buffer, json.textStart, json.textLength);
    return key == KeyIndex.ABSENT ? addUnwanted(json) : byKey[key];
  }

  private PathNode addUnwanted(JsonScanner json) {
    if (unwantedKeys < MAX_UNWANTED_KEYS && json.textLength <= Leads.MAX_LENGTH) {
      unwantedKeys++;
      return addChild(JsonPath.Step.ofKey(json.text()), false);
    }
    otherKeys = otherKeys == null ? new PathNode(false) : otherKeys;
    return otherKeys;
  }

  @Nullable PathNode item(int index) {
    return byIndex.isEmpty() ? null : byIndex.get(index);
  }

  /** For the node of every item: the row that {@link #takeRow} will give next in this walk. */
  int nextRow(int walk) {
    rows = walk == walkOfRows ? rows : 0;
    walkOfRows = walk;
    return rows;
  }

  int takeRow() {
    return rows++;
  }

  /** The note to write a row's value in. */
  Note note(int row) {
    if (row >= notes.length) {
      Note[] old = notes;
      notes = new Note[row + row / 2 + 1];
      Arrays.setAll(notes, i -> i < old.length ? old[i] : new Note());
    }
    return notes[row];
  }

  /** Null if the walk found no value in that row. */
  @Nullable Note find(int row, int walk) {
    return row < notes.length && notes[row].walk == walk ? notes[row] : null;
  }
}
