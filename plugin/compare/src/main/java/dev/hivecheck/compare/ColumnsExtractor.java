package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Map;

/**
 * Takes each column's value and, where the columns must be complete, notes the data that none
 * takes.
 */
final class ColumnsExtractor implements Extractor {
  private final Expected.JsonColumns expected;
  private final Map<JsonPath, Coverage> coverage;
  private final Coverage ofDocument;

  ColumnsExtractor(Expected.JsonColumns expected) {
    this.expected = expected;
    this.coverage = Coverage.of(expected);
    this.ofDocument = Coverage.below(JsonPath.ROOT, expected.takenPaths());
  }

  @Override
  public Extract extract(Json document, Json element) {
    Extract extract = new Extract();
    Json atPath = expected.path().find(document, element, extract);
    Json base = atPath == null ? Json.NULL : atPath.unwrap(Json.Type.OBJECT);
    for (int i = 0; i < expected.columns().size(); i++) {
      ColumnRule column = expected.columns().get(i);
      Json root = column.path().startsAtElement() ? element : base;
      Json.Type needed = column.path().rootType();
      if (needed != null && !root.unwrap().is(needed) && !root.is(Json.Type.NULL)) {
        return extract.giveUp(Extract.notAn(needed == Json.Type.ARRAY ? "array" : "object", root));
      }
      Json found = column.path().find(base, element, extract);
      extract.foundPaths().set(i, found != null);
      Json value = column.expected(found);
      if (value != null) {
        extract.members().put(column.name(), value);
      }
    }
    coverage.forEach(
        (start, tree) ->
            noteUntaken(tree, start, start.equals(expected.path()) ? base : element, extract));
    return extract;
  }

  /**
   * If the document lacks the array altogether, its data may be under another name, wherever the
   * pair's path starts.
   */
  @Override
  public Extract extractRowless(Json document, boolean hasArray) {
    Extract extract = new Extract();
    Coverage tree = coverage.get(expected.path());
    if (tree != null && !expected.path().startsAtElement()) {
      Json base = expected.path().find(document, Json.NULL, extract);
      noteUntaken(tree, expected.path(), base == null ? Json.NULL : base, extract);
    } else if (tree != null && !hasArray) {
      noteUntaken(ofDocument, JsonPath.ROOT, document, extract);
    }
    return extract;
  }

  private void noteUntaken(Coverage tree, JsonPath start, Json value, Extract extract) {
    tree.findUntaken(
        value,
        start.toString(),
        expected.ignoredKeys(),
        (name, lost) -> extract.faults().add(Entries.missing(name, lost)));
  }
}
