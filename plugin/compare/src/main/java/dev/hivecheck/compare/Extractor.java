package dev.hivecheck.compare;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Takes from a document what a pair's rule asks for. */
public final class Extractor {
  private final PairRule rule;
  private final boolean intoStruct;
  private final Set<String> ignored;
  private final Map<JsonPath, Coverage> coverage = new LinkedHashMap<>();

  public Extractor(PairRule rule, boolean intoStruct) {
    this.rule = rule;
    this.intoStruct = intoStruct;
    this.ignored =
        intoStruct
            ? rule.ignoredKeys().stream().map(Equality::fieldName).collect(toSet())
            : rule.ignoredKeys();
    if (rule.isComplete()) {
      rule.columns()
          .forEach(
              column ->
                  coverage.computeIfAbsent(
                      baseOf(column), base -> Coverage.below(base, rule.takenPaths())));
    }
  }

  boolean isIgnored(String key) {
    return ignored.contains(intoStruct ? Equality.fieldName(key) : key);
  }

  private JsonPath baseOf(ColumnRule column) {
    return column.path().startsAtElement() ? JsonPath.ELEMENT : rule.path();
  }

  /** {@code element} is what {@code @} stands for. */
  public Extract extract(Json document, Json element) {
    Extract extract = new Extract();
    Json found = rule.path().find(document, element, extract::conflict);
    Json base = found == null ? Json.NULL : found.unwrap(Json.Type.OBJECT);
    if (!rule.columns().isEmpty()) {
      return takeColumns(base, element, extract);
    }
    extract.foundPaths().set(0, found != null);
    if (!base.is(Json.Type.OBJECT) && !base.is(Json.Type.NULL)) {
      return extract.giveUp(Extract.notAn("object", base));
    }
    base.members()
        .forEach(
            (key, value) -> {
              if (!isIgnored(key)) {
                extract.members().put(key, value);
              }
            });
    base.conflictingKeys().stream().filter(key -> !isIgnored(key)).forEach(extract::conflict);
    return extract;
  }

  private Extract takeColumns(Json base, Json element, Extract extract) {
    Set<String> conflicts = new TreeSet<>();
    for (int i = 0; i < rule.columns().size(); i++) {
      ColumnRule column = rule.columns().get(i);
      Json root = column.path().startsAtElement() ? element : base;
      Json.Type needed = column.path().rootType();
      if (needed != null && !root.is(needed) && !root.is(Json.Type.NULL)) {
        return extract.giveUp(Extract.notAn(needed == Json.Type.ARRAY ? "array" : "object", root));
      }
      Json found = column.path().find(base, element, conflicts::add);
      extract.foundPaths().set(i, found != null);
      Json expected = column.expected(found);
      if (expected != null) {
        extract.members().put(column.name(), expected);
      }
    }
    conflicts.forEach(extract::conflict);
    coverage.forEach(
        (start, tree) ->
            tree.findUntaken(
                start.equals(rule.path()) ? base : element,
                "",
                (name, value) -> untaken(name, value, extract)));
    return extract;
  }

  private void untaken(String name, Json value, Extract extract) {
    if (!isIgnored(name)) {
      extract.faults().add(Entries.missing(name, value));
    }
  }
}
