package dev.hivecheck.project.fuzz.document;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.spec.Trap;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The parts of a template that may be enough to show a failure.
 *
 * @param failing all the documents that have failed. They tell what a smaller one must keep, or it
 *     would fail for another reason.
 */
record Reductions(Field row, Collection<Document> failing) {
  /** Of edits that only share a document, the one that has spoilt a column. */
  static Mutation narrowed(Mutation mutation, List<String> spoilt) {
    return mutation.edits().entrySet().stream()
        .filter(edit -> mutation.isShared() && !Collections.disjoint(edit.getKey().columns, spoilt))
        .findFirst()
        .map(edit -> new Mutation(mutation.trap(), Map.ofEntries(edit)))
        .orElse(mutation);
  }

  /** From the trap alone, to nearly all. */
  Stream<DocumentWriter.Extent> extents(Mutation mutation, List<String> spoilt) {
    Set<Field> least =
        Stream.of(
                row.flatten().filter(Reductions::makesRows),
                failing(Trap.MISSING_KEY)
                    .flatMap(other -> other.mutation.edits().keySet().stream()),
                mutation.edits().entrySet().stream()
                    .flatMap(edit -> needed(edit.getKey(), edit.getValue())))
            .flatMap(fields -> fields)
            .collect(toSet());
    // A job may need keys that the spec does not name, beside those that it does.
    Set<Field> around =
        row.flatten()
            .filter(
                member ->
                    member.parent != null
                        && member.parent.isDocument
                        && member.flatten().anyMatch(Reductions::isNamed))
            .flatMap(Field::flatten)
            .collect(toCollection(HashSet::new));
    row.flatten().filter(Reductions::isNamed).forEach(around::add);
    List<Predicate<Field>> additions =
        List.of(
            field -> false,
            field -> !spoilt.isEmpty() && field.columns.contains(spoilt.get(0)),
            field -> field.is(Field.Role.LABEL),
            Reductions::isNamed,
            around::contains);
    boolean oneWillDo = failing(Trap.SINGLE_ELEMENT).findAny().isEmpty();
    return additions.stream()
        .map(
            more ->
                row.flatten()
                    .filter(more.or(least::contains))
                    .flatMap(Field::andAncestors)
                    .collect(toSet()))
        .flatMap(
            fields ->
                Stream.of(oneWillDo, false)
                    .map(single -> new DocumentWriter.Extent(fields::contains, single)));
  }

  private static boolean isNamed(Field field) {
    return !field.roles.isEmpty() || !field.destinations.isEmpty();
  }

  private Stream<Document> failing(Trap trap) {
    return failing.stream().filter(document -> document.trap() == trap);
  }

  /** An array that is checked, and goes into no column, is one of {@code each}. */
  private static boolean makesRows(Field field) {
    return field.isDocument
        || !Collections.disjoint(
            field.roles, EnumSet.of(Field.Role.KEY, Field.Role.REQUIRED, Field.Role.VERSION))
        || (field.is(Field.Role.CHECKED) && field.isArray() && field.columns.isEmpty());
  }

  /** The control has what a value replaces, and a map has an entry to copy. */
  private static Stream<Field> needed(Field field, Edit edit) {
    if (edit instanceof Edit.Entry) {
      return Stream.of(field.lastEntry());
    }
    return edit instanceof Edit.Value ? field.flatten() : Stream.of(field);
  }
}
