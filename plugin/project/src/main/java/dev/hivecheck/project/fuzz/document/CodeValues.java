package dev.hivecheck.project.fuzz.document;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.convert.Lookup;
import dev.hivecheck.compare.convert.NullIf;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;
import dev.hivecheck.core.spec.Trap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values of a field that has only a few: a boolean, or a code that the spec lists. */
record CodeValues(Field field) implements Values {
  @Override
  public Stream<String> plain(int n) {
    List<String> codes =
        Stream.concat(
                Stream.ofNullable(field.example)
                    .filter(example -> !example.isContainer())
                    .map(Json::text),
                codes(field))
            .distinct()
            .filter(code -> !field.dropped.contains(code))
            .collect(toCollection(ArrayList::new));
    Collections.rotate(codes, -n);
    return Stream.concat(codes.stream(), unlisted(field).stream())
        .map(code -> Values.written(code, field));
  }

  /** What any field's lists name is tried by {@link #listedIn}. */
  @Override
  public Stream<Change> traps() {
    return Stream.empty();
  }

  /** Each value that the spec lists for a field, and one that it does not. */
  static Stream<Change> listedIn(Field field) {
    Stream<String> listed =
        Stream.of(
                codes(field),
                field.listed.stream(),
                field.steps(NullIf.class).flatMap(step -> step.texts().stream()))
            .flatMap(texts -> texts);
    return Stream.concat(
        Change.to(Trap.LISTED_VALUE, field, listed.map(code -> Values.written(code, field))),
        Change.to(
            Trap.UNLISTED_VALUE,
            field,
            unlisted(field).map(code -> Values.written(code, field)).stream()));
  }

  private static Stream<String> codes(Field field) {
    List<String> codes =
        field
            .steps(Lookup.class)
            .flatMap(step -> step.from().texts().stream())
            .filter(Objects::nonNull)
            .toList();
    boolean isBoolean =
        field.goesInto(CellType.BOOLEAN)
            || (field.example != null && field.example.is(Json.Type.BOOLEAN));
    return codes.isEmpty() && isBoolean ? Stream.of("true", "false") : codes.stream();
  }

  /** Of the same sort as those that are listed. */
  static Optional<String> unlisted(Field field) {
    Set<String> listed = Stream.concat(codes(field), field.listed.stream()).collect(toSet());
    Stream<String> others;
    if (listed.stream().allMatch(code -> code.matches("true|false"))) {
      others =
          listed.isEmpty() && !field.hasStep(Lookup.class)
              ? Stream.empty()
              : Stream.of("true", "false");
    } else {
      others =
          IntStream.range(1, listed.size() + 2)
              .mapToObj(
                  n ->
                      listed.stream().allMatch(Numbers::isNumber)
                          ? String.valueOf(n)
                          : "other" + n);
    }
    return others.filter(code -> !listed.contains(code)).findFirst();
  }
}
