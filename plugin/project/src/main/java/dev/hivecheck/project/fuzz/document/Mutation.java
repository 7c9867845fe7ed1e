package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.core.spec.Trap;
import java.util.Map;

/**
 * How a document differs from a plain one. A trap that is about the whole document edits no field.
 *
 * @param isShared whether each edit is a trap by itself, and is with the others only to save
 *     documents
 */
record Mutation(Trap trap, Map<Field, Edit> edits, boolean isShared) {
  static final Mutation NONE = new Mutation(Trap.PLAIN, Map.of());

  Mutation(Trap trap, Map<Field, Edit> edits) {
    this(trap, edits, false);
  }
}
