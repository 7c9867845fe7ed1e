package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads one JSON value in one pass, and notes where each of many paths has its value. */
final class PathWalker {
  /** With {@link JsonScanner}'s own bound, this keeps every document far from the nesting limit. */
  static final int MAX_STEPS = 64;

  private final JsonScanner json;
  private final Node root;
  private final Node[] ends;
  private int walk;
  private boolean passedOverData;

  private static final class Node {
    final Map<JsonPath.Step, Node> children = new LinkedHashMap<>();
    final KeyIndex keys = new KeyIndex();
    final List<Node> byKey = new ArrayList<>();
    final Map<Integer, Node> byIndex = new HashMap<>();
    int seenIn = -1;
    Json.Type type = Json.Type.NULL;
    int start;
    int length;

    void index() {

      children.forEach(
          (step, child) -> {
            String key = step.key();
            if (key == null) {
              byIndex.put(step.index(), child);
            } else {
              keys.add(key);
              byKey.add(child);
            }
            child.index();
          });
    }
  }

  PathWalker(JsonScanner json, List<JsonPath> paths) {
    this.json = json;
    this.root = new Node();
    this.ends = new Node[paths.size()];
    for (int i = 0; i < ends.length; i++) {
      ends[i] = root;
      for (JsonPath.Step step : paths.get(i).steps()) {
        ends[i] = ends[i].children.computeIfAbsent(step, unused -> new Node());
      }
    }
    root.index();
  }

  /**
   * Reads the scanner's next value. False if that is invalid or unusual, repeats a key on a path,
   * or has a string where a path goes on.
   */
  boolean walk() {
    walk++;
    passedOverData = false;
    return visit(root, 0);
  }

  /**
   * Whether the last walk met a key or an item that no path takes, or a scalar where a path goes
   * on.
   */
  boolean passedOverData() {
    return passedOverData;
  }

  /** If the path with this index has a value, makes that the scanner's last one. */
  boolean select(int path) {
    Node node = ends[path];
    json.type = node.type;
    json.textStart = node.start;
    json.textLength = node.length;
    return node.seenIn == walk;
  }

  private boolean visit(Node node, int depth) {
    if (node.seenIn == walk || depth > MAX_STEPS) {
      return false;
    }
    node.seenIn = walk;
    byte first = json.peek();
    if (first == '"' && !node.children.isEmpty()) {
      return false;
    }
    if (node.children.isEmpty() || (first != '{' && first != '[')) {
      boolean valid = json.value();
      passedOverData |= !node.children.isEmpty();
      node.type = json.type;
      node.start = json.textStart;
      node.length = json.textLength;
      return valid;
    }
    node.type = first == '{' ? Json.Type.OBJECT : Json.Type.ARRAY;
    node.start = json.position();
    boolean valid = first == '{' ? members(node, depth) : items(node, depth);
    node.length = json.position() - node.start;
    return valid;
  }

  private boolean members(Node node, int depth) {
    if (json.take('{') && json.take('}')) {
      return true;
    }
    do {
      if (!json.key()) {
        return false;
      }
      int key = node.keys.find(json.buffer, json.textStart, json.textLength);
      passedOverData |= key == KeyIndex.ABSENT;
      if (key == KeyIndex.ABSENT ? !json.skipValue() : !visit(node.byKey.get(key), depth + 1)) {
        return false;
      }
    } while (json.take(','));
    return json.take('}');
  }

  private boolean items(Node node, int depth) {
    if (json.take('[') && json.take(']')) {
      return true;
    }
    int index = 0;
    do {
      Node child = node.byIndex.get(index++);
      passedOverData |= child == null;
      if (child == null ? !json.skipValue() : !visit(child, depth + 1)) {
        return false;
      }
    } while (json.take(','));
    return json.take(']');
  }
}
