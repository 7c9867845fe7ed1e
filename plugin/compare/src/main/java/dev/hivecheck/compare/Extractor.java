package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Scope;

/** Takes from a document the values that a check expects. */
public interface Extractor {
  static Extractor of(Expected expected) {
    if (expected instanceof Expected.JsonObject) {
      return new ObjectExtractor((Expected.JsonObject) expected);
    } else if (expected instanceof Expected.JsonColumns) {
      return new ColumnsExtractor((Expected.JsonColumns) expected);
    }
    return scope -> new Extract();
  }

  Extract extract(Scope scope);

  /**
   * What is lost with a document or an element that has nothing in its array to make a row of.
   *
   * @param lacksArray whether the document has no such array at all
   */
  default Extract extractRowless(Scope scope, boolean lacksArray) {
    return new Extract();
  }
}
