package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.Scope;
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
   * The trees of complete columns, by the path at which each starts: the pair's own, and each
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
    // What lies below the pair's path is the first tree's to report.
    taken.add(expected.path());
    for (int signs = 1; signs <= completeness.depth(); signs++) {
      trees.computeIfAbsent(JsonPath.root(signs), element -> below(element, taken));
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

  /** What stays the same all the way down a tree. */
  static final class Search {
    private final Scope scope;
    private final Set<String> ignored;
    private final BiConsumer<String, Json> untaken;

    /** {@code ignored} has names that count as taken, with all that lies below them. */
    Search(Scope scope, Set<String> ignored, BiConsumer<String, Json> untaken) {
      this.scope = scope;
      this.ignored = ignored;
      this.untaken = untaken;
    }
  }

  /**
   * Reports each key and item that no path takes, named as in {@code stats.memory} and {@code
   * items.1}.
   *
   * @param name what to call the value itself, if it is a scalar
   */
  void findUntaken(Json value, String name, Search search) {
    findUntaken(value, name, "", search);
  }

  private void findUntaken(Json value, String name, String prefix, Search search) {
    if (takenWhole || value.is(Json.Type.NULL)) {
      return;
    }
    Json container = value.unwrap();
    if (!container.isContainer()) {
      search.untaken.accept(name, value);
    }
    container
        .members()
        .forEach((key, member) -> visit(JsonPath.Step.ofKey(key), member, prefix + key, search));
    // In an array that runs beside that of "each", the other rows take the other items.
    int beside = 0;
    for (JsonPath.Step step : children.keySet()) {
      Scope.Position own =
          step.signs() == 0 ? Scope.Position.NONE : search.scope.position(step.signs());
      beside = Math.max(beside, own.size);
      if (own.index >= 0 && own.index < container.items().size()) {
        visit(step, container.item(own.index), prefix + own.index, search);
      }
    }
    for (int i = beside; i < container.items().size(); i++) {
      visit(JsonPath.Step.ofIndex(i), container.item(i), prefix + i, search);
    }
  }

  private void visit(JsonPath.Step step, Json part, String place, Search search) {
    if (search.ignored.contains(place)) {
      return;
    }
    Coverage child = children.get(step);
    if (child == null) {
      search.untaken.accept(place, part);
    } else {
      child.findUntaken(part, place, place + ".", search);
    }
  }
}
