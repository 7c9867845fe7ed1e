package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.Scope;
import dev.hivecheck.compare.tally.Difference;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
  public Extract extract(Scope scope) {
    Extract extract = new Extract();
    Json atPath = expected.path().find(scope, extract);
    Scope ofColumns = scope.rebase(atPath == null ? Json.NULL : atPath.unwrap(Json.Type.OBJECT));
    for (int i = 0; i < expected.columns().size(); i++) {
      ColumnRule column = expected.columns().get(i);
      Difference misfit = misfit(column, ofColumns);
      if (misfit != null) {
        return extract.giveUp(misfit);
      }
      JsonPath.Listener listener = extract.listenerFor(column);
      Json found = column.find(path -> path.find(ofColumns, listener));
      extract.foundPaths().set(i, found != null);
      if (found != null) {
        extract.members().put(column.name(), found);
      }
    }
    noteUntaken(scope, extract);
    return extract;
  }

  /**
   * The fault, if each of a column's paths starts at a value that its first step cannot go into.
   */
  private static @Nullable Difference misfit(ColumnRule column, Scope scope) {
    Difference misfit = null;
    for (JsonPath path : column.paths()) {
      Json root = scope.value(path.signs());
      Json.Type needed = path.rootType();
      if (root == null || needed == null || root.unwrap().is(needed) || root.is(Json.Type.NULL)) {
        return null;
      }
      misfit = Extract.notAn(needed == Json.Type.ARRAY ? "array" : "object", root);
    }
    return misfit;
  }

  /**
   * If the document lacks the array altogether, its data may be under another name, wherever the
   * pair's path starts.
   */
  @Override
  public Extract extractRowless(Scope scope, boolean lacksArray) {
    Extract extract = new Extract();
    noteUntaken(scope, extract);
    if (expected.isComplete() && expected.path().startsAtElement() && lacksArray) {
      noteUntaken(JsonPath.ROOT, ofDocument, scope, extract);
    }
    return extract;
  }

  private void noteUntaken(Scope scope, Extract extract) {
    coverage.forEach((start, tree) -> noteUntaken(start, tree, scope, extract));
  }

  private void noteUntaken(JsonPath start, Coverage tree, Scope scope, Extract extract) {
    Json value = start.find(scope, extract);
    tree.findUntaken(
        value == null ? Json.NULL : value,
        start.toString(),
        new Coverage.Search(
            scope,
            expected.ignoredKeys(),
            (name, lost) -> extract.faults().add(Entries.missing(name, lost))));
  }
}
