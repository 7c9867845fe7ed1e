package dev.hivecheck.project.fuzz.document;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.spec.Trap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes one document. */
final class DocumentWriter {
  /**
   * How much of the template a document has.
   *
   * @param singleElements whether its arrays have one element, unless the trap is about that
   */
  record Extent(Predicate<Field> fields, boolean singleElements) {
    static final Extent WHOLE = new Extent(field -> true, false);
  }

  private final Template template;
  private final Mutation mutation;
  private final Extent extent;
  private final int serial;

  /**
   * For each field, the values that it has had, so that each element and each version has others.
   */
  private final Map<Field, Integer> counts = new HashMap<>();

  private final List<String> texts = new ArrayList<>();
  private final List<String> key = new ArrayList<>();
  private int ownValues;
  private int version;
  private @Nullable Field misfit;

  DocumentWriter(Template template, Mutation mutation, Extent extent, int serial) {
    this.template = template;
    this.mutation = mutation;
    this.extent = extent;
    this.serial = serial;
  }

  /** None if a value does not fit. {@code asLine} turns a row's JSON into a fixture's line. */
  Optional<Document> write(UnaryOperator<String> asLine) {
    int versions =
        mutation.edits().values().stream()
            .mapToInt(edit -> edit instanceof Edit.Versions all ? all.values().size() : 1)
            .max()
            .orElse(1);
    List<String> lines = new ArrayList<>();
    for (version = 0; version < versions; version++) {
      counts.keySet().removeIf(field -> field.is(Field.Role.KEY));
      key.clear();
      ownValues = 0;
      lines.addAll(
          Collections.nCopies(
              mutation.trap() == Trap.REPEATED_ROW ? 2 : 1,
              asLine.apply(object(template.row, true))));
    }
    return misfit == null
        ? Optional.of(new Document(mutation, lines, texts, key))
        : Optional.empty();
  }

  /** The field that kept the document from being written. */
  Field misfit() {
    return requireNonNull(misfit);
  }

  /**
   * None for a key that is left out. Of the places that a field has in arrays, one is {@code
   * trapped}.
   */
  private Optional<String> value(Field field, boolean trapped) {
    Edit edit = trapped ? mutation.edits().get(field) : null;
    if (edit instanceof Edit.Absent
        || (edit == null && field.fixed != null && field.fixed.is(Json.Type.NULL))) {
      return Optional.empty();
    }
    String json = unwrapped(field, edit, trapped);
    if (field.isDocument) {
      texts.add(json);
    }
    Field.Wrapping wrapping = field.wrapping;
    if (wrapping != null && !json.equals("null")) {
      json = JsonWriter.quote(wrapping.before() + json + wrapping.after());
    }
    // A plain value is known to fit.
    if ((edit != null || !field.isLeaf()) && !field.fits(json)) {
      misfit = field;
    }
    if (template.varies(field)) {
      key.add(json);
    }
    return Optional.of(json);
  }

  private String unwrapped(Field field, @Nullable Edit edit, boolean trapped) {
    if (edit instanceof Edit.Value value) {
      return given(field, value);
    } else if (edit instanceof Edit.Versions all) {
      return all.values().get(version);
    } else if (field.isLeaf() && field.wrapping == null) {
      return plain(field);
    }
    return field.isArray() ? array(field, trapped) : object(field, trapped);
  }

  private String given(Field field, Edit.Value value) {
    String own = value.withSerial().apply(serial);
    return template.hasOwnValues(field) && field.fits(own) ? own : value.json();
  }

  private String plain(Field field) {
    int n = counts.merge(field, 1, Integer::sum) - 1;
    Optional<String> own = Optional.empty();
    if (template.hasOwnValues(field)) {
      // Each is another, so that two columns cannot be swapped unseen.
      own =
          template
              .plain(field, ownValues == 0 ? serial : serial * 1_000 + ownValues)
              .or(() -> field.isInElement() ? Optional.empty() : template.plain(field, serial));
      ownValues++;
    }
    Optional<String> json =
        own.or(() -> template.plain(field, n)).or(() -> template.plain(field, 0));
    misfit = json.isPresent() ? misfit : field;
    return json.orElse("null");
  }

  private String array(Field field, boolean trapped) {
    Field element = field.children.get(Field.ELEMENT);
    if (element == null) {
      int length =
          1 + field.children.keySet().stream().mapToInt(JsonPath.Step::index).max().orElseThrow();
      return container(
          field,
          "[",
          "]",
          IntStream.range(0, length)
              .mapToObj(
                  index ->
                      Optional.ofNullable(field.children.get(JsonPath.Step.ofIndex(index)))
                          .map(item -> value(item, trapped))
                          .orElse(Optional.of("null")))
              .takeWhile(Optional::isPresent)
              .flatMap(Optional::stream)
              .toList());
    }
    Field leader = requireNonNullElse(field.sameLengthAs, field);
    Edit edit = trapped ? mutation.edits().get(leader) : null;
    if (edit instanceof Edit.Repeat) {
      return container(
          field, "[", "]", Collections.nCopies(2, value(element, false).orElse("null")));
    }
    int length =
        edit instanceof Edit.Length given
            ? given.elements()
            : extent.singleElements() ? 1 : leader.length;
    int chosen = template.trapsLast ? length - 1 : 0;
    return container(
        field,
        "[",
        "]",
        IntStream.range(0, length)
            .mapToObj(index -> value(element, trapped && index == chosen).orElse("null"))
            .toList());
  }

  private String object(Field field, boolean trapped) {
    String colon = isSpaced(field) ? " : " : ":";
    List<String> members = new ArrayList<>();
    for (Field child : field.children.values()) {
      if (child.step.key() != null && extent.fields().test(child)) {
        value(child, trapped)
            .ifPresent(json -> members.add(JsonWriter.quote(child.name()) + colon + json));
      }
    }
    if (trapped && mutation.edits().get(field) instanceof Edit.Entry entry) {

      members.add(entry.key() + colon + value(field.lastEntry(), false).orElse("null"));
    }
    if (mutation.trap() == Trap.KEY_ORDER) {
      Collections.reverse(members);
    }
    return container(field, "{", "}", members);
  }

  private String container(Field field, String open, String close, List<String> parts) {
    return isSpaced(field)
        ? open + " " + String.join(" , ", parts) + " " + close
        : open + String.join(",", parts) + close;
  }

  private boolean isSpaced(Field field) {
    return mutation.trap() == Trap.SPACING && field.parent != null;
  }
}
