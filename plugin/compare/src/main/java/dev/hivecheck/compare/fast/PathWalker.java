package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.cell.Digits;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a document in one pass, and notes where each of many paths has its value. A path from an
 * element of {@code each} is one from the root, with a step that takes every item of the array.
 */
final class PathWalker {
  /** With {@link JsonSyntax}'s own bound, this keeps every document far from the nesting limit. */
  private static final int MAX_STEPS = 64;

  /** The index of an element that has not been entered. */
  static final int NO_ELEMENT = -1;

  private final JsonScanner json;
  private final List<EachStep> each;
  private final PathNode root = new PathNode(true);

  /** Of the present elements, by their number of signs. */
  private final int[] indexes;

  private int walk;
  private boolean passedOverData;

  /** Where a path leads. */
  static final class Place {
    private final PathNode node;

    /**
     * The last array on the way that is entered at an element's index, and that element's signs.
     */
    private final @Nullable Place array;

    private final int signs;
    private final boolean isIndex;

    private Place(PathNode node, @Nullable Place array, int signs, boolean isIndex) {
      this.node = node;
      this.array = array;
      this.signs = signs;
      this.isIndex = isIndex;
    }

    private Place then(JsonPath.Step step) {
      return step.signs() > 0
          ? item(step.signs())
          : new Place(node.child(step), array, signs, false);
    }

    private Place item(int itsSigns) {
      return new Place(node.addEveryItem(), this, itsSigns, false);
    }
  }

  PathWalker(JsonScanner json, List<EachStep> each) {
    this.json = json;
    this.each = each;
    indexes = new int[each.size() + 1];
  }

  /** Has every later walk look for this path. */
  Place add(JsonPath path) {
    int signs = path.signs();
    Place place =
        signs == 0
            ? new Place(root, null, 0, false)
            : add(each.get(each.size() - signs).path()).item(signs);
    for (JsonPath.Step step : path.steps()) {
      place = place.then(step);
    }
    return path.isIndex() ? new Place(place.node, place.array, signs, true) : place;
  }

  /** Has a walk fail if the value at a path is neither of this type nor {@code null}. */
  void require(JsonPath path, Json.Type type) {
    add(path).node.required.add(type);
  }

  /** Has {@code reader} take the value at a path, through which no other may go. */
  void delegate(JsonPath path, BooleanSupplier reader) {
    add(path).node.reader = reader;
  }

  /**
   * Reads the scanner's document. False if that is invalid or unusual, repeats a key on a path, or
   * has a string where a path goes on.
   */
  boolean walk() {
    walk++;
    passedOverData = false;
    Arrays.fill(indexes, NO_ELEMENT);
    return visit(root, 0, 0) && json.atEnd();
  }

  /**
   * Whether the last walk met a key or an item that no path takes, or a scalar where a path goes
   * on.
   */
  boolean passedOverData() {
    return passedOverData;
  }

  /** Makes an item of its array the element with this many signs. */
  void enter(int signs, int index) {
    indexes[signs] = index;
  }

  /** Makes the value at a place the scanner's last one. If there is none, that is {@code null}. */
  boolean select(Place place) {
    PathNode.Note note = noteAt(place);
    if (note == null || note.type == Json.Type.NULL) {
      json.replaceWithNull();
    } else {
      json.select(note.type, note.start, note.length);
    }
    if (note != null && place.isIndex) {
      int start = json.buffer.length();
      Digits.appendLong(json.buffer, indexes[place.signs]);
      json.replace(Json.Type.NUMBER, start);
    }
    return note != null;
  }

  /** The items of an array. None for no value, or {@code null}; -1 for any other value. */
  int countItems(Place array) {
    PathNode.Note note = noteAt(array);
    if (note == null || note.type == Json.Type.NULL) {
      return 0;
    }
    return note.type == Json.Type.ARRAY && !array.isIndex ? note.items : -1;
  }

  private PathNode.@Nullable Note noteAt(Place place) {
    if (place.array == null) {
      return place.node.find(0, walk);
    }
    PathNode.Note array = noteAt(place.array);
    int index = indexes[place.signs];
    return array == null || index == NO_ELEMENT || index >= array.items
        ? null
        : place.node.find(array.firstItem + index, walk);
  }

  private boolean visit(PathNode node, int row, int depth) {
    PathNode.Note note = node.note(row);
    if (note.walk == walk || depth > MAX_STEPS) {
      return false;
    }
    note.walk = walk;
    note.items = 0;
    if (node.isLeaf) {
      return node.reader != null ? node.reader.getAsBoolean() : readWhole(note);
    }
    byte first = json.peek();
    if (first != '{' && first != '[') {
      passedOverData = true;
      return first != '"'
          && readWhole(note)
          && (note.type == Json.Type.NULL || node.required.isEmpty());
    }
    note.type = first == '{' ? Json.Type.OBJECT : Json.Type.ARRAY;
    note.start = json.position();
    boolean valid =
        first == '{' ? members(node, row, depth + 1) : items(node, note, row, depth + 1);
    note.length = json.position() - note.start;
    return valid && !node.required.contains(first == '{' ? Json.Type.ARRAY : Json.Type.OBJECT);
  }

  private boolean readWhole(PathNode.Note note) {
    boolean valid = json.value();
    note.type = json.type;
    note.start = json.textStart;
    note.length = json.textLength;
    return valid;
  }

  private boolean members(PathNode node, int row, int depth) {
    Leads leads = node.opening;
    while (true) {
      PathNode member = leads.take(json);
      if (member == null) {
        int start = json.position();
        boolean goesOn =
            leads == node.opening ? json.take('{') && json.peek() != '}' : json.take(',');
        if (!goesOn || !json.key()) {
          return !goesOn && json.take('}');
        }
        member = node.member(json);
        json.peek();
        leads.learn(json, start, member);
      }
      passedOverData |= !member.isWanted;
      if (!(member.isWanted ? visit(member, row, depth) : json.skipValue())) {
        return false;
      }
      leads = member.following;
    }
  }

  private boolean items(PathNode node, PathNode.Note note, int row, int depth) {
    if (json.take('[') && json.take(']')) {
      return true;
    }
    PathNode every = node.everyItem;
    note.firstItem = every == null ? 0 : every.nextRow(walk);
    do {
      int start = json.position();
      if (every != null && !visit(every, every.takeRow(), depth)) {
        return false;
      }
      PathNode child = node.item(note.items++);
      passedOverData |= child == null;
      if (child != null || every == null) {
        json.seek(start);
        if (child == null ? !json.skipValue() : !visit(child, row, depth)) {
          return false;
        }
      }
    } while (json.take(','));
    return json.take(']');
  }
}
