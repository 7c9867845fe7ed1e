package dev.hivecheck.core.spec;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.Optional;

/**
 * Reads paths.
 *
 * @param depth the steps of {@code each} whose elements a path may use
 * @param further the steps that follow those, since all paths are kept as the innermost element
 *     sees them
 */
record PathReader(int depth, int further) {
  /** A path to a value, or an element's index. */
  Optional<JsonPath> read(Value value) {
    return value.parse(this::parse);
  }

  /** A path to an object or an array. */
  Optional<JsonPath> readContainer(Value value) {
    return value.parse(
        text -> {
          JsonPath path = parse(text);
          if (path.isIndex()) {
            throw new IllegalArgumentException(
                text
                    + " is a number; for a key that is named index, write "
                    + text.replace("index", ".index"));
          }
          return path;
        });
  }

  private JsonPath parse(String text) {
    JsonPath path = JsonPath.parse(text);
    if (path.depth() > depth) {
      throw new IllegalArgumentException(
          depth == 0
              ? "@ is an element of the array that the source's \"each\" names; start this path"
                  + " with $"
              : "%s needs %d steps of \"each\" before it, and there %s; $ is the document"
                  .formatted(
                      JsonPath.root(path.depth()),
                      path.depth(),
                      depth == 1 ? "is 1" : "are " + depth));
    }
    return path.seenFrom(further);
  }
}
