package dev.hivecheck.core.engine;

import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.json.JsonPath;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A row's JSON in the layers of a query. Under {@code each}, its arrays have been cut down to the
 * one element that the row is made of, so that a row can be sent and judged by itself.
 *
 * @param text the name of its text
 * @param positions those of the elements so far, the outermost first
 * @param parts names for the document as it was, and then for each of those elements. They are
 *     quicker to read than the text, but stay behind in a join.
 */
public record Document(
    String text, List<EachStep> each, List<Position> positions, List<String> parts) {
  /**
   * Names for an element's index, which is NULL if there is no element, and for the size that its
   * array had.
   */
  public record Position(String index, String size) {}

  /** Where to read a value: the name of some JSON, and the steps from there. */
  public record Route(String text, List<JsonPath.Step> steps) {}

  /** As a table has it. */
  public static Document of(String text, List<EachStep> each) {
    return new Document(text, each, List.of(), List.of(text));
  }

  /** With its next array cut down to one element. */
  public Document enter(String cutText, Position position, String element) {
    return new Document(
        cutText,
        each,
        Stream.concat(positions.stream(), Stream.of(position)).toList(),
        Stream.concat(parts.stream(), Stream.of(element)).toList());
  }

  /** The step that makes the element with this many signs. */
  public EachStep step(int signs) {
    return each.get(each.size() - signs);
  }

  public Position position(int signs) {
    int level = each.size() - signs;
    return level < positions.size() ? positions.get(level) : new Position("CAST(NULL AS INT)", "0");
  }

  public Route route(JsonPath path) {
    if (parts.isEmpty()) {
      return new Route(text, locate(path).steps());
    }
    int part = path.startsAtElement() ? 1 + each.size() - path.signs() : 0;
    return new Route(part < parts.size() ? parts.get(part) : "CAST(NULL AS STRING)", path.steps());
  }

  /** The path from the root of the text that leads to the same value. */
  public JsonPath locate(JsonPath path) {
    return path.startsAtElement()
        ? locate(step(path.signs()).path())
            .append(List.of(JsonPath.Step.ofIndex(0)))
            .append(path.steps())
        : path;
  }

  /** The same document in another query, where each of its names has a new one. */
  public Document renamed(UnaryOperator<String> name) {
    return new Document(
        name.apply(text),
        each,
        positions.stream()
            .map(own -> new Position(name.apply(own.index()), name.apply(own.size())))
            .toList(),
        List.of());
  }
}
