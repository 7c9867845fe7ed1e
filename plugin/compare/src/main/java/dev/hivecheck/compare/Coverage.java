package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * The keys that a set of paths accounts for, as a tree. It finds those that {@code complete}
 * misses.
 */
public final class Coverage {
  private final Map<JsonPath.Step, Coverage> children = new LinkedHashMap<>();
  private boolean takenWhole;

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

  /** Reports each key that no path takes, named as in {@code stats.memory}. */
  void findUntaken(Json value, String prefix, BiConsumer<String, Json> untaken) {
    if (takenWhole) {
      return;
    }
    value
        .members()
        .forEach(
            (key, member) -> {
              Coverage child = children.get(JsonPath.Step.ofKey(key));
              // A path that runs into a scalar has not taken it.
              boolean blocked =
                  child != null
                      && !child.takenWhole
                      && !member.isContainer()
                      && !member.is(Json.Type.NULL);
              if (child == null || blocked) {
                untaken.accept(prefix + key, member);
              } else {
                child.findUntaken(member, prefix + key + ".", untaken);
              }
            });
    children.forEach(
        (step, child) -> {
          if (step.key() == null && step.index() < value.items().size()) {
            child.findUntaken(value.item(step.index()), prefix + step.index() + ".", untaken);
          }
        });
  }
}
