package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.core.spec.Trap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@code keep} or a {@code drop}. Each case has the values that meet it, with none for a key that
 * must be missing.
 */
record Filter(List<Map<Field, Optional<String>>> cases) {
  /**
   * For each case, a document that meets it and no other. To change one field at a time would not
   * get there.
   */
  Stream<Mutation> mutations() {
    return cases.stream()
        .filter(own -> cases.size() > 1 || own.size() > 1)
        .map(
            own -> {
              Map<Field, Edit> edits = new LinkedHashMap<>();
              cases.forEach(
                  other ->
                      other
                          .keySet()
                          .forEach(
                              field ->
                                  CodeValues.unlisted(field)
                                      .ifPresent(value -> edits.put(field, edit(field, value)))));
              own.forEach(
                  (field, value) ->
                      edits.put(
                          field, value.map(text -> edit(field, text)).orElse(new Edit.Absent())));
              return new Mutation(Trap.LISTED_VALUE, edits);
            });
  }

  private static Edit edit(Field field, String text) {
    return new Edit.Value(Values.written(text, field));
  }
}
