package dev.hivecheck.core.engine;

import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.json.JsonPath;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A row's JSON in the layers of a query. Under {@code each}, its arrays have been cut down to the
 * one element that the row is made of, so that a proof of whole documents serves for elements too.
 *
 * @param text the name of its text
 * @param validated whether a proof counts only in rows where that text is known to be ordinary JSON
 * @param positions those of the elements so far, the outermost first
 */
public record Document(
    String text, boolean validated, List<EachStep> each, List<Position> positions) {
  /**
   * Names for an element's index, which is NULL if there is no element, and for the size that its
   * array had.
   */
  public record Position(String index, String size) {}

  /** As a table has it. */
  public static Document of(String text) {
    return new Document(text, false, List.of(), List.of());
  }

  /** The step that makes the element with this many signs. */
  public EachStep step(int signs) {
    return each.get(each.size() - signs);
  }

  public Position position(int signs) {
    int level = each.size() - signs;
    return level < positions.size() ? positions.get(level) : new Position("CAST(NULL AS INT)", "0");
  }

  /** The path from the document's root that leads to the same value. */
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
        validated,
        each,
        positions.stream()
            .map(own -> new Position(name.apply(own.index()), name.apply(own.size())))
            .toList());
  }
}
