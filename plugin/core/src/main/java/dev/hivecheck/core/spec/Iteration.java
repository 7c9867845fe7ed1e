package dev.hivecheck.core.spec;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The values that {@code forEach} gives to variables for one round of checks, such as one day of a
 * backfill.
 */
public record Iteration(Map<String, String> values) {
  /** That of the checks which run once. */
  public static final Iteration ONCE = new Iteration(Map.of());

  public boolean isOnce() {
    return values.isEmpty();
  }

  /** As in {@code dt=2026-12-01,hour=03}. */
  public String label() {
    return new TreeMap<>(values).entrySet().stream().map(Object::toString).collect(joining(","));
  }

  /** What ends a check's id. */
  public String suffix() {
    return isOnce() ? "" : "[" + label() + "]";
  }

  Iteration with(String name, String value) {
    Map<String, String> more = new HashMap<>(values);
    more.put(name, value);
    return new Iteration(more);
  }

  Iteration only(Set<String> names) {
    Map<String, String> some = new HashMap<>(values);
    some.keySet().retainAll(names);
    return new Iteration(some);
  }
}
