package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.List;

/**
 * What {@code complete} asks: that a pair's columns, or other paths, take all of a document's data.
 */
public final class Completeness {
  private final List<JsonPath> takenElsewhere;
  private final int depth;

  public Completeness(List<JsonPath> takenElsewhere, int depth) {
    this.takenElsewhere = takenElsewhere;
    this.depth = depth;
  }

  /** The paths that make or name rows, and those that other pairs check. */
  List<JsonPath> takenElsewhere() {
    return takenElsewhere;
  }

  /** The steps of {@code each}, whose elements' data counts too. */
  int depth() {
    return depth;
  }

  List<?> encode() {
    return Arrays.asList(takenElsewhere, depth);
  }

  static Completeness decode(Json encoded) {
    return new Completeness(
        encoded.item(0).map(path -> JsonPath.parse(path.text())),
        Integer.parseInt(encoded.item(1).text()));
  }
}
