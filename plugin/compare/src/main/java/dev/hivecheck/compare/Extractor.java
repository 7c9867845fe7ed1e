package dev.hivecheck.compare;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Map;
import java.util.Set;

/** Takes from a document what a pair's rule asks for. */
public final class Extractor {
  private final PairRule rule;
  private final boolean intoStruct;
  private final Set<String> ignored;
  private final Map<JsonPath, Coverage> coverage;
  private final Coverage ofDocument;

  public Extractor(PairRule rule, boolean intoStruct) {
    this.rule = rule;
    this.intoStruct = intoStruct;
    this.ignored =
        intoStruct
            ? rule.ignoredKeys().stream().map(Equality::fieldName).collect(toSet())
            : rule.ignoredKeys();
    this.coverage = Coverage.of(rule);
    this.ofDocument = Coverage.below(JsonPath.ROOT, rule.takenPaths());
  }

  boolean isIgnored(String key) {
    return ignored.contains(intoStruct ? Equality.fieldName(key) : key);
  }

  /** {@code element} is what {@code @} stands for. */
  public Extract extract(Json document, Json element) {
    Extract extract = new Extract();
    Json found = rule.path().find(document, element, extract);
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

    for (int i = 0; i < rule.columns().size(); i++) {
      ColumnRule column = rule.columns().get(i);
      Json root = column.path().startsAtElement() ? element : base;
      Json.Type needed = column.path().rootType();
      if (needed != null && !root.unwrap().is(needed) && !root.is(Json.Type.NULL)) {
        return extract.giveUp(Extract.notAn(needed == Json.Type.ARRAY ? "array" : "object", root));
      }
      Json found = column.path().find(base, element, extract);
      extract.foundPaths().set(i, found != null);
      Json expected = column.expected(found);
      if (expected != null) {
        extract.members().put(column.name(), expected);
      }
    }
    coverage.forEach(
        (start, tree) ->
            noteUntaken(tree, start, start.equals(rule.path()) ? base : element, extract));
    return extract;
  }

  /**
   * What {@code complete} finds in a document that has no element to make a row of. If it lacks the
   * array altogether, the data may be under another name, wherever the pair's path starts.
   */
  public Extract extractRowless(Json document, boolean hasArray) {
    Extract extract = new Extract();
    Coverage tree = coverage.get(rule.path());
    if (tree != null && !rule.path().startsAtElement()) {
      Json base = rule.path().find(document, Json.NULL, extract);
      noteUntaken(tree, rule.path(), base == null ? Json.NULL : base, extract);
    } else if (tree != null && !hasArray) {
      noteUntaken(ofDocument, JsonPath.ROOT, document, extract);
    }
    return extract;
  }

  private void noteUntaken(Coverage tree, JsonPath start, Json value, Extract extract) {
    tree.findUntaken(
        value,
        start.toString(),
        ignored,
        (name, lost) -> extract.faults().add(Entries.missing(name, lost)));
  }
}
