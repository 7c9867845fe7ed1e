package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of a {@link ColumnRule}: it finds the column's value, and takes it through its
 * steps.
 */
final class FastColumn {
  final ColumnRule rule;
  final long nameDigest;

  private final JsonScanner json;
  private final PathWalker walker;
  private final PathWalker.Place[] places;
  private final FastStep[] steps;

  /** {@code base} is what the {@code $} of the rule's paths stands for. */
  FastColumn(ColumnRule rule, JsonPath base, JsonScanner json, PathWalker walker) {
    this.rule = rule;
    this.json = json;
    this.walker = walker;
    nameDigest = Digest.of(rule.name());
    places =
        rule.paths().stream().map(base::resolve).map(walker::add).toArray(PathWalker.Place[]::new);
    steps = rule.steps().stream().map(step -> FastStep.of(step, json)).toArray(FastStep[]::new);
    for (JsonPath path : rule.paths()) {
      Json.Type needed = path.rootType();
      if (needed != null) {
        walker.require(base.resolve(JsonPath.root(path.signs())), needed);
      }
    }
  }

  /**
   * A column at a bare {@code $} takes what a string there holds, which is left to the plain code.
   */
  static boolean canRead(Expected expected) {
    return expected.columns().stream().noneMatch(column -> column.paths().contains(JsonPath.ROOT));
  }

  /**
   * Makes the first value that is not null the scanner's last one. False if no path has any value.
   */
  boolean select() {
    boolean found = false;
    for (PathWalker.Place place : places) {
      found |= walker.select(place);
      if (json.type != Json.Type.NULL) {
        break;
      }
    }
    return found;
  }

  /** Applies the steps to the selected value. False leaves it to the plain rule. */
  boolean convert() {
    for (FastStep step : steps) {
      if (!step.apply()) {
        return false;
      }
    }
    return true;
  }

  /** The value before its steps, for the plain rule. */
  @Nullable Json parse() {
    return select() ? json.parse() : null;
  }
}
