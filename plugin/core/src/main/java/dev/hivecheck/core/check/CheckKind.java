package dev.hivecheck.core.check;

import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Value;
import java.util.List;

/**
 * Reads one kind of check from a table entry. Kinds are found by {@link java.util.ServiceLoader}.
 */
public interface CheckKind {
  /** The key of a table entry that this kind owns. */
  String key();

  /** Reads that key's value, and notes any mistakes in it. */
  List<Check> read(Value value, TableEntry entry, Variables variables);
}
