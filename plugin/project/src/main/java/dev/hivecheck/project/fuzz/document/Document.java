package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.core.spec.Trap;
import java.util.List;

/** One document with at most one trap, ready to be loaded. It equals only itself. */
public final class Document {
  final Mutation mutation;
  private final List<String> lines;
  private final List<String> texts;
  private final List<String> key;

  Document(Mutation mutation, List<String> lines, List<String> texts, List<String> key) {
    this.mutation = mutation;
    this.lines = lines;
    this.texts = texts;
    this.key = key;
  }

  public Trap trap() {
    return mutation.trap();
  }

  /** As a fixture has it. Only a trap about versions or repeats has more than one. */
  public List<String> lines() {
    return lines;
  }

  /** What the checks read as its JSON. */
  public List<String> texts() {
    return texts;
  }

  /** The values that name its rows. Two documents with the same must not be loaded together. */
  public List<String> key() {
    return key;
  }

  /** The target's columns that are made of the fields with the trap. */
  public List<String> columns() {
    return mutation.edits().keySet().stream()
        .flatMap(Field::flatten)
        .flatMap(field -> field.columns.stream())
        .distinct()
        .toList();
  }

  /** Whether its trap is in a column of its own, and not in JSON text. */
  public boolean isTrappedByColumn() {
    return mutation.edits().keySet().stream()
        .anyMatch(field -> !field.isInDocument() && field.wrapping == null);
  }

  public int size() {
    return lines.stream().mapToInt(String::length).sum();
  }
}
