package dev.hivecheck.compare.fast;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Looks up paths by their numbers, with one {@link PathWalker} for the document and one for each
 * element of {@code each}. Every path has fixed steps, or is an element's index.
 */
final class PathFinder {
  private final JsonScanner json;
  private final List<JsonPath> paths;
  private final Map<JsonPath, Integer> numbers = new HashMap<>();

  /** By the number of signs, as the elements' indexes are. */
  private final PathWalker[] walkers;

  private final int[] indexes;

  /** By a path's number; null for an index. */
  private final @Nullable PathWalker[] walkerOf;

  PathFinder(JsonScanner json, List<JsonPath> wanted, int depth) {
    this.json = json;
    paths = wanted.stream().distinct().collect(Collectors.toList());
    paths.forEach(path -> numbers.put(path, numbers.size()));
    indexes = new int[depth + 1];
    walkers = new PathWalker[depth + 1];
    // The other walkers' paths are replaced by the root, so that all number the paths alike.
    Arrays.setAll(
        walkers,
        signs ->
            new PathWalker(
                json,
                paths.stream()
                    .map(path -> path.signs() == signs ? path : JsonPath.ROOT)
                    .collect(Collectors.toList())));
    walkerOf = new PathWalker[paths.size()];
    for (int i = 0; i < walkerOf.length; i++) {
      walkerOf[i] = paths.get(i).isIndex() ? null : walkers[paths.get(i).signs()];
    }
  }

  int[] numbers(List<JsonPath> some) {
    return some.stream().mapToInt(path -> requireNonNull(numbers.get(path))).toArray();
  }

  PathWalker walker(int signs) {
    return walkers[signs];
  }

  void setIndex(int signs, int index) {
    indexes[signs] = index;
  }

  /** If any of the paths has a value, makes the first that is not null the scanner's last one. */
  boolean select(int[] fallbacks) {
    boolean anyNull = false;
    for (int path : fallbacks) {
      if (select(path)) {
        if (json.type != Json.Type.NULL) {
          return true;
        }
        anyNull = true;
      }
    }
    // A path with no value has left the scanner's type as an earlier row had it.
    json.type = Json.Type.NULL;
    json.textLength = 0;
    return anyNull;
  }

  private boolean select(int number) {
    PathWalker walker = walkerOf[number];
    return walker == null ? selectIndex(paths.get(number)) : walker.select(number);
  }

  private boolean selectIndex(JsonPath path) {
    byte[] digits = Integer.toString(indexes[path.signs()]).getBytes(UTF_8);
    json.type = Json.Type.NUMBER;
    json.textStart = json.buffer.length();
    json.textLength = digits.length;
    json.buffer.append(digits, 0, digits.length);
    return true;
  }

  @Nullable Json valueAt(JsonPath path) {
    return select(requireNonNull(numbers.get(path))) ? Verbatim.parse(json) : null;
  }
}
