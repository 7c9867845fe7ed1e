package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;

/** Takes from a document the values that a check expects. */
public interface Extractor {
  static Extractor of(Expected expected) {
    if (expected instanceof Expected.JsonObject) {
      return new ObjectExtractor((Expected.JsonObject) expected);
    } else if (expected instanceof Expected.JsonColumns) {
      return new ColumnsExtractor((Expected.JsonColumns) expected);
    }
    return (document, element) -> new Extract();
  }

  /** {@code element} is what {@code @} stands for. */
  Extract extract(Json document, Json element);

  /** What is lost with a document whose {@code each} has no element to make a row of. */
  default Extract extractRowless(Json document, boolean hasArray) {
    return new Extract();
  }
}
