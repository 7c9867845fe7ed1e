package dev.hivecheck.core.engine;

import java.util.List;

/**
 * SQL that proves one check of one row. All but the first part hold only where that is true.
 *
 * @param proved a condition that is never NULL
 * @param entries a BIGINT
 * @param content text for the checksum, free of the entries' order
 * @param found for each of the rule's paths, a condition: it has a value
 */
public record Proof(String proved, String entries, String content, List<String> found) {
  /** For what built-in functions cannot compare: every row is a suspect. */
  public static final Proof NONE = new Proof("false", "0L", "''", List.of());
}
