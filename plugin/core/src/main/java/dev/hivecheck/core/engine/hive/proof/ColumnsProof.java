package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Proves that columns hold what their steps make of a document's values, in the same canonical
 * text.
 */
record ColumnsProof(DocumentSql json, Expected.JsonColumns expected, List<DataType> types) {
  static boolean serves(List<DataType> types) {
    return types.stream().allMatch(DataType.Scalar.class::isInstance);
  }

  private List<ColumnSql> values() {
    List<List<JsonPath>> paths = expected.pathsByValue();
    return IntStream.range(0, types.size())
        .mapToObj(i -> ColumnSql.of(json, paths.get(i), expected.columns().get(i)))
        .toList();
  }

  /** The canonical text that each column should have. */
  List<String> expectedTexts() {
    List<ColumnSql> values = values();
    return IntStream.range(0, types.size())
        .mapToObj(i -> CanonicalText.ofText(values.get(i).text(), types.get(i)))
        .toList();
  }

  Proof of(List<String> targets) {
    Layers layers = json.layers();
    List<ColumnSql> values = values();
    List<String> actual = new ArrayList<>();
    Set<String> conditions = new LinkedHashSet<>(new CoverageProof(expected, json).ofRow());
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < targets.size(); i++) {
      ColumnRule column = expected.columns().get(i);
      ColumnSql value = values.get(i);
      DataType type = types.get(i);
      column.paths().forEach(path -> conditions.add(isWalkable(path)));
      if (type.cellType().isNested()) {
        NestedText nested = NestedText.ofColumn(type);
        if (!nested.exists() || !column.steps().isEmpty()) {
          return Proof.NONE;
        }
        Proof proof = nested.prove(layers, value.written(), targets.get(i));
        conditions.add(proof.proved());
        actual.add(proof.content());
      } else {
        actual.add(layers.compute(CanonicalText.ofValue(targets.get(i), type)));
        conditions.add(value.known());
        String equal = CanonicalText.ofText(value.text(), type) + " <=> " + actual.get(i);
        if (type.is(CellType.STRING) && column.steps().isEmpty()) {
          Proofs.Guarded compact = JsonText.compact(layers, value.written());
          equal +=
              " OR %s AND %s = %s"
                  .formatted(
                      compact.condition(),
                      CanonicalText.ofText(compact.value(), type),
                      actual.get(i));
        }
        conditions.add("(" + equal + ")");
      }
      String isAbsent =
          value.written()
              + " IS NULL"
              + (column.steps().isEmpty() ? "" : " AND " + value.text() + " IS NULL");
      entries.add("if(" + isAbsent + ", 0L, 1L)");
    }
    return new Proof(
        layers.truth(Sql.balanced(List.copyOf(conditions), " AND ")),
        Sql.balanced(entries, " + "),
        Sql.frame(actual),
        values.stream().map(value -> value.written() + " IS NOT NULL").toList());
  }

  /**
   * The comparator would unwrap a string where a path starts, and call another scalar {@code
   * not-an-object}.
   */
  private String isWalkable(JsonPath path) {
    Json.Type needed = path.rootType();
    if (path.startsAtElement() && needed == null) {
      return "true";
    }
    String start = needed == null ? "[^\"]" : needed == Json.Type.ARRAY ? "[n\\[]" : "[n{]";
    JsonPath base = path.startsAtElement() ? JsonPath.root(path.signs()) : expected.path();
    return "coalesce(" + json.valueAt(base) + " RLIKE " + Sql.literal("\\A" + start) + ", true)";
  }
}
