package dev.hivecheck.project.fuzz.document;

import java.util.List;
import java.util.function.IntFunction;

/** How one field of a document differs from a plain one's. */
sealed interface Edit {
  /** It has this JSON. {@code withSerial} is for a field that names its row. */
  record Value(String json, IntFunction<String> withSerial) implements Edit {
    Value(String json) {
      this(json, serial -> json);
    }
  }

  /** Its key is left out. */
  record Absent() implements Edit {}

  /** The array has this many elements. */
  record Length(int elements) implements Edit {}

  /** The array has one element twice. */
  record Repeat() implements Edit {}

  /** The map has one more entry, whose key is given as JSON. */
  record Entry(String key) implements Edit {}

  /** The document comes once with each of these values, always with the same key. */
  record Versions(List<String> values) implements Edit {}
}
