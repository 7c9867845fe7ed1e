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
  private final boolean ofElements;

  public Completeness(List<JsonPath> takenElsewhere, boolean ofElements) {
    this.takenElsewhere = takenElsewhere;
    this.ofElements = ofElements;
  }

  /** The paths that make or name rows, and those that other pairs check. */
  List<JsonPath> takenElsewhere() {
    return takenElsewhere;
  }

  /** Whether rows are made from an array's elements, whose data counts too. */
  boolean coversElements() {
    return ofElements;
  }

  List<?> encode() {
    return Arrays.asList(takenElsewhere, ofElements);
  }

  static Completeness decode(Json encoded) {
    return new Completeness(
        encoded.item(0).map(path -> JsonPath.parse(path.text())),
        Boolean.parseBoolean(encoded.item(1).text()));
  }
}
