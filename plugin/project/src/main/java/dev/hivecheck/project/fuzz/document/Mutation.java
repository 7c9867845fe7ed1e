package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.core.spec.Trap;
import java.util.Map;

/**
 * How a document differs from a plain one. A trap that is about the whole document edits no field.
 */
record Mutation(Trap trap, Map<Field, Edit> edits) {
  static final Mutation NONE = new Mutation(Trap.PLAIN, Map.of());
}
