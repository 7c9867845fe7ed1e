package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place in a row of the fed table: a column, or a key or an element inside it. The row itself
 * is the root. The spec, the scripts and the fixtures each add what they know.
 */
final class Field {
  /** Stands for every element of an array. */
  static final JsonPath.Step ELEMENT = JsonPath.Step.ofIndex(-1);

  /** What a field is to the job. */
  enum Role {
    /** A check compares it, or makes rows by it. Only such fields get traps. */
    CHECKED,
    /** It names a row, so each document has its own value, and none lacks it. */
    KEY,
    /** With no key, it has a document's own value, by which its rows are known. */
    LABEL,
    /** Without it a document may be filtered out, or break a rule. */
    REQUIRED,
    /** {@code latest} goes by it. */
    VERSION
  }

  /** The text around a document that is held in a string. */
  record Wrapping(String before, String after) {
    static final Wrapping NONE = new Wrapping("", "");
  }

  final @Nullable Field parent;
  final JsonPath.Step step;
  final Map<JsonPath.Step, Field> children = new LinkedHashMap<>();
  final Set<Role> roles = EnumSet.noneOf(Role.class);
  final List<Destination> destinations = new ArrayList<>();

  /** The target's columns that are made of it. */
  final Set<String> columns = new LinkedHashSet<>();

  /** The values that filters name. */
  final Set<String> listed = new LinkedHashSet<>();

  /** Those of them that {@code drop} leaves out. */
  final Set<String> dropped = new HashSet<>();

  /** The keys that no check compares, if a map or a struct holds it. */
  final Set<String> ignoredKeys = new HashSet<>();

  /** What a fixture has here. */
  @Nullable Json example;

  /**
   * The type that the job casts it to on its way into a string. That tells what it holds, unless a
   * fixture says otherwise.
   */
  @Nullable DataType castTo;

  /** What a filter needs here. {@code null} stands for a missing key. */
  @Nullable Json fixed;

  /** Whether a check reads it as its JSON. */
  boolean isDocument;

  /** Whether {@code complete} allows it no keys but those that the spec names. */
  boolean isClosed;

  /** For JSON that is written as a string. */
  @Nullable Wrapping wrapping;

  /** For an array whose items go with the elements of another. */
  @Nullable Field sameLengthAs;

  /**
   * The elements that an array has in a plain document. Two show what one cannot: that each has its
   * own values.
   */
  int length = 2;

  /** The row. */
  Field() {
    this(null, JsonPath.Step.ofKey(""));
  }

  private Field(@Nullable Field parent, JsonPath.Step step) {
    this.parent = parent;
    this.step = step;
  }

  /** The field that these steps lead to, which is added if need be. */
  Field at(List<JsonPath.Step> steps) {
    Field field = this;
    for (JsonPath.Step next : steps) {
      field = field.child(next);
    }
    return field;
  }

  Field child(JsonPath.Step next) {
    Field element = children.get(ELEMENT);
    if (element != null && next.key() == null) {
      length = Math.max(length, next.index() + 1);
      return element;
    }
    return children.computeIfAbsent(next, unused -> new Field(this, next));
  }

  Field child(String key) {
    return child(JsonPath.Step.ofKey(key));
  }

  /** This field and all below it. */
  Stream<Field> flatten() {
    return Stream.concat(Stream.of(this), children.values().stream().flatMap(Field::flatten));
  }

  /** This field and those around it, up to the row. */
  Stream<Field> andAncestors() {
    return Stream.concat(Stream.of(this), Stream.ofNullable(parent).flatMap(Field::andAncestors));
  }

  /** Its key, or for an element that of its array. */
  String name() {
    return andAncestors()
        .flatMap(field -> Stream.ofNullable(field.step.key()))
        .findFirst()
        .orElseThrow();
  }

  boolean is(Role role) {
    return roles.contains(role);
  }

  boolean isLeaf() {
    return children.isEmpty();
  }

  boolean isArray() {
    return !isLeaf() && children.keySet().stream().allMatch(next -> next.key() == null);
  }

  boolean isInElement() {
    return andAncestors().anyMatch(field -> field.step.equals(ELEMENT));
  }

  /** Whether it is a part of JSON text, and not a column or a part of a typed one. */
  boolean isInDocument() {
    return andAncestors().skip(1).anyMatch(field -> field.wrapping != null);
  }

  /** The type of its keys, if a map must hold it. */
  Optional<DataType> keyType() {
    return destinations.stream()
        .flatMap(
            to -> to.type() instanceof DataType.MapOf map ? Stream.of(map.key()) : Stream.empty())
        .findFirst();
  }

  /** Of a map. The first may be there for another reason, as a key or a filter's value. */
  Field lastEntry() {
    return children.values().stream()
        .filter(child -> !ignoredKeys.contains(child.name()))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  <T extends Conversion> Stream<T> steps(Class<T> kind) {
    return destinations.stream().flatMap(to -> to.steps(kind));
  }

  boolean hasStep(Class<? extends Conversion> kind) {
    return steps(kind).findAny().isPresent();
  }

  /** Those of its destinations. */
  List<DataType.Scalar> scalarTypes() {
    return destinations.stream()
        .flatMap(
            to -> to.type() instanceof DataType.Scalar scalar ? Stream.of(scalar) : Stream.empty())
        .toList();
  }

  boolean goesInto(CellType... types) {
    return destinations.stream().anyMatch(to -> List.of(types).contains(to.type().cellType()));
  }

  /** Whether every destination can hold a value, given as JSON. */
  boolean fits(String json) {
    if (destinations.isEmpty()) {
      return true;
    }
    Json value = JsonReader.readValid(json);
    return destinations.stream().allMatch(to -> to.fits(value));
  }

  /** Whether a document without it still has its key, and fits. */
  boolean mayBeAbsent() {
    return !is(Role.KEY) && fits("null") && mayBeEmpty();
  }

  boolean mayBeEmpty() {
    return children.containsKey(ELEMENT) || children.values().stream().allMatch(Field::mayBeAbsent);
  }
}
