package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a set of paths accounts for, as a tree. It finds the data that {@code complete} misses. */
public final class Coverage {
  private final Map<JsonPath.Step, Coverage> children = new LinkedHashMap<>();
  private boolean takenWhole;

  /**
   * The trees of complete columns, by the path at which each starts: the pair's own, and the
   * element of {@code each}.
   */
  public static Map<JsonPath, Coverage> of(Expected.JsonColumns expected) {
    Map<JsonPath, Coverage> trees = new LinkedHashMap<>();
    Completeness completeness = expected.completeness();
    if (completeness == null) {
      return trees;
    }
    List<JsonPath> taken = expected.takenPaths();
    trees.put(expected.path(), below(expected.path(), taken));
    if (completeness.coversElements()) {
      // What lies below the pair's path is the first tree's to report.
      taken.add(expected.path());
      trees.putIfAbsent(JsonPath.ELEMENT, below(JsonPath.ELEMENT, taken));
    }
    return trees;
  }

  /** The tree below {@code base}, of those paths that pass through it. */
  public static Coverage below(JsonPath base, List<JsonPath> paths) {
    Coverage root = new Coverage();
    for (JsonPath path : paths) {
      if (path.startsWith(base)) {
        Coverage node = root;
        for (JsonPath.Step step : path.steps().subList(base.steps().size(), path.steps().size())) {
          node = node.children.computeIfAbsent(step, unused -> new Coverage());
        }
        node.takenWhole = true;
      }
    }
    return root;
  }

  public Map<JsonPath.Step, Coverage> children() {
    return children;
  }

  public boolean isTakenWhole() {
    return takenWhole;
  }

  /**
   * Reports each key and item that no path takes, named as in {@code stats.memory} and {@code
   * items.1}.
   *
   * @param name what to call the value itself, if it is a scalar
   * @param ignored names that count as taken, with all that lies below them
   */
  void findUntaken(Json value, String name, Set<String> ignored, BiConsumer<String, Json> untaken) {
    findUntaken(value, name, "", ignored, untaken);
  }

  private void findUntaken(
      Json value,
      String name,
      String prefix,
      Set<String> ignored,
      BiConsumer<String, Json> untaken) {
    if (takenWhole || value.is(Json.Type.NULL)) {
      return;
    }
    Json container = value.unwrap();
    if (!container.isContainer()) {
      untaken.accept(name, value);
    }
    BiConsumer<JsonPath.Step, Json> visit =
        (step, part) -> {
          String place = prefix + (step.key() == null ? String.valueOf(step.index()) : step.key());
          if (ignored.contains(place)) {
            return;
          }
          Coverage child = children.get(step);
          if (child == null) {
            untaken.accept(place, part);
          } else {
            child.findUntaken(part, place, place + ".", ignored, untaken);
          }
        };
    container.members().forEach((key, member) -> visit.accept(JsonPath.Step.ofKey(key), member));
    for (int i = 0; i < container.items().size(); i++) {
      visit.accept(JsonPath.Step.ofIndex(i), container.item(i));
    }
  }
}
