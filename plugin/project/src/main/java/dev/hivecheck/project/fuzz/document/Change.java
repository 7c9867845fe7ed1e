package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.core.spec.Trap;
import java.util.stream.Stream;

/** One way to put a trap into one field. */
record Change(Trap trap, Field field, Edit edit) {
  static Stream<Change> to(Trap trap, Field field, Stream<String> values) {
    return values.distinct().map(json -> new Change(trap, field, new Edit.Value(json)));
  }
}
