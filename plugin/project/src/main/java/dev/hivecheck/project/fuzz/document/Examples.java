package dev.hivecheck.project.fuzz.document;

import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Completes a row's fields: with the parts of nested types, and with what the fixtures have. */
final class Examples {
  /** A map has so many entries in a plain document, unless the job names more. */
  private static final int ENTRIES = 2;

  private static final Pattern PLAIN_KEY = Pattern.compile("[a-z][a-z0-9_-]*|[1-9][0-9]*");
  private static final Pattern DOCUMENT = Pattern.compile("(?s)([^\\[{]*)([\\[{].*[\\]}])(.*)");

  private Examples() {}

  /** How many of these fields a value has. */
  static long coverage(Field field, Json value) {
    Json inner = field.isLeaf() ? value : opened(value);
    return (value.is(Json.Type.NULL) ? 0 : 1)
        + field.children.values().stream()
            .mapToLong(
                child ->
                    partsAt(child.step, inner)
                        .limit(1)
                        .mapToLong(part -> coverage(child, part))
                        .sum())
            .sum();
  }

  /**
   * @param examples the fixtures' values for the field, the best first
   * @param mentioned the ways into it that the job's statements take
   */
  static void complete(Field field, List<Json> examples, List<List<JsonPath.Step>> mentioned) {
    if (field.isLeaf()
        && field.destinations.stream().allMatch(to -> to.type() instanceof DataType.Scalar)
        && field.wrapping == null) {
      field.example = examples.isEmpty() ? null : examples.get(0);
      Optional.ofNullable(field.castTo)
          .map(Destination::of)
          .filter(cast -> examples.stream().allMatch(cast::fits))
          .ifPresent(field.destinations::add);
      return;
    }
    List<Json> containers =
        examples.stream().map(Examples::opened).filter(Json::isContainer).toList();
    examples.stream()
        .filter(example -> opened(example).isContainer())
        .findFirst()
        .filter(example -> example.is(Json.Type.STRING))
        .ifPresent(example -> field.wrapping = wrappingOf(example));
    List<String> named =
        mentioned.stream()
            .flatMap(steps -> steps.stream().limit(1))
            .map(JsonPath.Step::key)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    List<Destination> nested =
        field.destinations.stream().filter(to -> !(to.type() instanceof DataType.Scalar)).toList();
    nested.forEach(to -> addParts(field, to.type(), named, containers));
    follow(field, containers.isEmpty() ? Json.NULL : containers.get(0), nested.isEmpty());
    for (Field child : field.children.values()) {
      if (!nested.isEmpty()
          && !field.ignoredKeys.contains(child.step.key())
          && field.is(Field.Role.CHECKED)) {
        child.roles.add(Field.Role.CHECKED);
        child.columns.addAll(field.columns);
      }
      complete(
          child,
          containers.stream()
              .flatMap(container -> partsAt(child.step, container))
              .filter(part -> !part.is(Json.Type.NULL))
              .toList(),
          mentioned.stream()
              .filter(steps -> !steps.isEmpty() && steps.get(0).equals(child.step))
              .map(steps -> steps.subList(1, steps.size()))
              .toList());
    }
  }

  private static void addParts(
      Field field, DataType type, List<String> named, List<Json> containers) {
    List<String> seen =
        containers.stream()
            .flatMap(container -> container.members().keySet().stream())
            .distinct()
            .toList();
    if (type instanceof DataType.ArrayOf array) {
      field.child(Field.ELEMENT).destinations.add(Destination.of(array.item()));
    } else if (type instanceof DataType.Struct struct) {
      // A struct's fields have lost their letter case.
      List<String> spellings =
          Stream.of(
                  field.children.values().stream().map(Field::name), seen.stream(), named.stream())
              .flatMap(keys -> keys)
              .toList();
      struct
          .fields()
          .forEach(
              (name, part) ->
                  field
                      .child(
                          spellings.stream()
                              .filter(name::equalsIgnoreCase)
                              .findFirst()
                              .orElse(name))
                      .destinations
                      .add(Destination.of(part)));
    } else if (type instanceof DataType.MapOf map) {
      Destination keys = Destination.of(map.key());
      Stream<String> usual =
          Stream.concat(
                  seen.stream().filter(PLAIN_KEY.asMatchPredicate()),
                  Stream.of("first", "second", "1", "2"))
              .filter(
                  key ->
                      keys.fits(Json.scalar(Json.Type.STRING, key))
                          && !field.ignoredKeys.contains(key));
      // A job that names its keys may know no others, which is for a trap to show.
      (named.isEmpty() || !field.isLeaf()
              ? Stream.concat(named.stream(), usual.distinct().limit(field.isClosed ? 0 : ENTRIES))
              : named.stream())
          .forEach(field::child);
      field.children.values().stream()
          .filter(child -> !field.ignoredKeys.contains(child.name()))
          .forEach(child -> child.destinations.add(Destination.of(map.value())));
    }
  }

  /**
   * Takes an example's order of keys; and those that the spec does not name, if {@code others} may
   * stay. Past those, the key comes first.
   */
  private static void follow(Field field, Json example, boolean others) {
    Map<JsonPath.Step, Field> ordered = new LinkedHashMap<>();
    example
        .members()
        .forEach(
            (key, value) -> {
              JsonPath.Step step = JsonPath.Step.ofKey(key);
              if (!field.isArray()
                  && (field.children.containsKey(step) || (others && !value.is(Json.Type.NULL)))) {
                ordered.put(step, field.child(step));
              }
            });
    field.children.values().stream()
        .filter(child -> child.is(Field.Role.KEY))
        .forEach(key -> ordered.put(key.step, key));
    ordered.putAll(field.children);
    field.children.clear();
    field.children.putAll(ordered);
  }

  private static Stream<Json> partsAt(JsonPath.Step step, Json container) {
    String key = step.key();
    if (key != null) {
      return Stream.ofNullable(container.members().get(key));
    }
    return step.equals(Field.ELEMENT)
        ? container.items().stream()
        : container.items().stream().skip(step.index()).limit(1);
  }

  /** The JSON in a string, which may have text around it, as a log's line has its time. */
  private static Json opened(Json value) {
    Matcher parts = DOCUMENT.matcher(value.is(Json.Type.STRING) ? value.text() : "");
    return parts.matches()
        ? requireNonNullElse(JsonReader.readOrNull(parts.group(2)), value)
        : value;
  }

  private static Field.Wrapping wrappingOf(Json string) {
    String text = string.text();
    String document = opened(string).text();
    return new Field.Wrapping(
        StringUtils.substringBefore(text, document), StringUtils.substringAfter(text, document));
  }
}
