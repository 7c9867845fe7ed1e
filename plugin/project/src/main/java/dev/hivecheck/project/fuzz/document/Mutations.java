package dev.hivecheck.project.fuzz.document;

import static java.util.stream.Collectors.groupingBy;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.project.fuzz.job.Job;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists the ways in which a template's documents can have a trap. */
record Mutations(Template template, Job job) {
  /**
   * The values in all the documents with one form of a trap. In a wide table the fields share
   * documents, or the work would grow with the square of the columns.
   */
  private static final int MAX_VALUES = 4_000;

  /** Past ten, where indexes that are sorted as text go wrong. */
  private static final int MANY_ELEMENTS = 12;

  /** Each as it stands between its quotes. */
  private static final Map<Trap, String> KEYS =
      Map.of(
          Trap.NEW_KEY,
          "extra",
          Trap.DOTTED_KEY,
          "a.b",
          Trap.COLON_KEY,
          "a:b",
          Trap.CAPITAL_KEY,
          "aB",
          Trap.EMPTY_KEY,
          "",
          Trap.COMMA,
          "a,b",
          Trap.CHINESE,
          "数据",
          Trap.INNER_SPACE,
          "a b",
          Trap.UNICODE_ESCAPE,
          "caf\\u00e9");

  /** Without these a document has no row, or none that is known for its own. */
  private static final Set<Field.Role> NEEDED =
      EnumSet.of(Field.Role.KEY, Field.Role.LABEL, Field.Role.REQUIRED);

  /** In the order of the traps. */
  List<Mutation> all() {
    Map<Trap, List<Change>> changes =
        template
            .row
            .flatten()
            .filter(
                field ->
                    field.parent != null
                        && field.flatten().anyMatch(part -> part.is(Field.Role.CHECKED)))
            .flatMap(this::changes)
            .filter(
                change ->
                    !(change.edit() instanceof Edit.Value value)
                        || change.field().fits(value.json()))
            .collect(groupingBy(Change::trap));
    Stream<Mutation> ofDocument =
        Stream.of(Trap.SPACING, Trap.KEY_ORDER)
            .filter(unused -> template.row.flatten().anyMatch(field -> field.wrapping != null))
            .map(trap -> new Mutation(trap, Map.of()));
    Stream<Mutation> repeated =
        Stream.of(new Mutation(Trap.REPEATED_ROW, Map.of())).filter(unused -> job.deduplicates());
    return Stream.of(
            changes.values().stream().flatMap(this::deal),
            template.filters.stream().flatMap(Filter::mutations),
            ofDocument,
            repeated,
            versions())
        .flatMap(mutations -> mutations)
        .sorted(Comparator.comparing(Mutation::trap))
        .toList();
  }

  private Stream<Change> changes(Field field) {
    // A column's JSON may be NULL, but that is no document.
    boolean isColumnOfJson = field.wrapping != null && !field.isInDocument();
    List<Change> changes = new ArrayList<>();
    if (field.mayBeAbsent()
        && !isColumnOfJson
        && field.sameLengthAs == null
        && !(field.step.equals(Field.ELEMENT) && !field.isLeaf())) {
      changes.add(new Change(Trap.NULL, field, new Edit.Value("null")));
      if (field.isInDocument() && !field.step.equals(Field.ELEMENT)) {
        changes.add(new Change(Trap.MISSING_KEY, field, new Edit.Absent()));
      }
    }
    return Stream.concat(
        changes.stream(),
        field.isLeaf() ? ofLeaf(field) : field.isArray() ? ofArray(field) : ofObject(field));
  }

  private Stream<Change> ofLeaf(Field field) {
    boolean isFree = field.fixed == null && (field.example == null || !field.example.isContainer());
    return Stream.concat(
        CodeValues.listedIn(field), isFree ? template.valuesOf(field).traps() : Stream.empty());
  }

  private static Stream<Change> ofArray(Field field) {
    if (field.sameLengthAs != null || !field.mayBeEmpty()) {
      return Stream.empty();
    } else if (!field.children.containsKey(Field.ELEMENT)) {
      return Change.to(Trap.EMPTY_ARRAY, field, Stream.of("[]"));
    }
    return Stream.of(
        new Change(Trap.EMPTY_ARRAY, field, new Edit.Length(0)),
        new Change(Trap.SINGLE_ELEMENT, field, new Edit.Length(1)),
        new Change(Trap.MANY_ELEMENTS, field, new Edit.Length(3)),
        new Change(Trap.MANY_ELEMENTS, field, new Edit.Length(MANY_ELEMENTS)),
        new Change(Trap.REPEATED_ELEMENT, field, new Edit.Repeat()));
  }

  private static Stream<Change> ofObject(Field field) {
    Stream<Change> entries =
        field.keyType().filter(unused -> !field.isClosed).stream()
            .flatMap(
                type ->
                    KEYS.entrySet().stream()
                        .filter(
                            key ->
                                field.isDocument
                                    || field.isInDocument()
                                    || key.getKey() != Trap.UNICODE_ESCAPE)
                        .filter(
                            key ->
                                Destination.of(type)
                                        .fits(Json.scalar(Json.Type.STRING, key.getValue()))
                                    && !field.children.containsKey(
                                        JsonPath.Step.ofKey(key.getValue())))
                        .map(
                            key ->
                                new Change(
                                    key.getKey(),
                                    field,
                                    new Edit.Entry('"' + key.getValue() + '"'))));
    return Stream.concat(
        Change.to(Trap.EMPTY_OBJECT, field, Stream.of("{}").filter(unused -> field.mayBeEmpty())),
        entries);
  }

  /** The changes of one trap. One that could hide another field's shares no document with it. */
  private Stream<Mutation> deal(List<Change> changes) {
    int most = (int) Math.max(2, MAX_VALUES / template.row.flatten().count());
    Map<List<Integer>, Map<Field, Edit>> documents = new LinkedHashMap<>();
    Map<Field, Integer> order = new HashMap<>();
    Map<Field, Integer> variants = new HashMap<>();
    for (Change change : changes) {
      Field field = change.field();
      int place = order.computeIfAbsent(field, unused -> order.size());
      boolean hidesNothing =
          !field.isArray()
              && field.flatten().allMatch(part -> Collections.disjoint(part.roles, NEEDED));
      List<Integer> document =
          List.of(
              hidesNothing ? place % most : -1 - place,
              (int) field.andAncestors().count(),
              variants.merge(field, 1, Integer::sum));
      documents
          .computeIfAbsent(document, unused -> new LinkedHashMap<>())
          .put(field, change.edit());
    }
    return documents.values().stream()
        .map(edits -> new Mutation(changes.get(0).trap(), edits, true));
  }

  /**
   * Each part of {@code latest} decides in turn, while the others tie. The latest row is neither
   * first nor last.
   */
  private Stream<Mutation> versions() {
    List<Field> parts =
        template
            .row
            .flatten()
            .filter(field -> field.is(Field.Role.VERSION) && field.isLeaf())
            .toList();
    List<Mutation> mutations = new ArrayList<>();
    for (Field part : job.deduplicates() ? parts : List.<Field>of()) {
      Map<Trap, List<String>> versions =
          new TreeMap<>(
              Map.of(
                  Trap.VERSIONS,
                  Stream.of(1, 2, 0).flatMap(n -> template.plain(part, n).stream()).toList()));
      if (isCounter(part)) {
        versions.put(
            Trap.TENTH_VERSION,
            Stream.of("9", "10").map(number -> Values.written(number, part)).toList());
      }
      versions.forEach(
          (trap, values) -> {
            Map<Field, Edit> edits = new LinkedHashMap<>();
            parts.forEach(
                other ->
                    template
                        .plain(other, 0)
                        .ifPresent(same -> edits.put(other, new Edit.Value(same))));
            edits.put(part, new Edit.Versions(values));
            mutations.add(new Mutation(trap, edits));
          });
    }
    return mutations.stream();
  }

  /** A time's digits never grow in number, so to order times as text is no fault. */
  private boolean isCounter(Field field) {
    return template.valuesOf(field) instanceof NumberValues
        && (field.example == null
            ? !field.name().matches("(?i:.*(time|date|stamp).*|(.*_)?(ts?|at))|.*[a-z](Ts|At)")
            : field.example.text().length() < 8);
  }
}
