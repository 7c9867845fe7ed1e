package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proves that scalar columns hold the values at their paths, in the same canonical text. */
final class ColumnsProof {
  private final Layers layers;
  private final Expected.JsonColumns expected;
  private final List<DataType> types;
  private final UnaryOperator<JsonPath> locate;
  private final String document;

  /** {@code locate} says where in the document a path of the rule leads. */
  ColumnsProof(
      Layers layers,
      String json,
      Expected.JsonColumns expected,
      List<DataType> types,
      UnaryOperator<JsonPath> locate) {
    this.layers = layers;
    this.expected = expected;
    this.types = types;
    this.locate = locate;
    this.document = JsonSql.ordinary(layers, json);
  }

  static boolean serves(List<DataType> types) {
    return types.stream().allMatch(DataType.Scalar.class::isInstance);
  }

  private String valueAt(JsonPath path) {
    return JsonSql.valueAt(layers, document, locate.apply(path));
  }

  /** The canonical text that each column should have. */
  List<String> expectedTexts() {
    List<String> texts = new ArrayList<>();
    List<JsonPath> paths = expected.paths();
    for (int i = 0; i < types.size(); i++) {
      ColumnRule column = expected.columns().get(i);
      String text = layers.compute(JsonSql.textOf(valueAt(paths.get(i))));
      if (!column.nullIf().isEmpty()) {
        text =
            "if(%1$s IN %2$s, NULL, %1$s)"
                .formatted(text, Sql.call("", column.nullIf().stream().map(Sql::literal).toList()));
      }
      String fallback = column.fallback();
      texts.add(
          CanonicalText.ofText(
              fallback == null ? text : Sql.call("coalesce", text, Sql.literal(fallback)),
              types.get(i)));
    }
    return texts;
  }

  Proof of(List<String> targets) {
    if (!serves(types)) {
      return Proof.NONE;
    }

    List<String> values = expected.paths().stream().map(this::valueAt).toList();
    List<String> actual =
        IntStream.range(0, targets.size())
            .mapToObj(i -> layers.compute(CanonicalText.ofValue(targets.get(i), types.get(i))))
            .toList();
    Set<String> conditions = new LinkedHashSet<>();
    List<String> entries = new ArrayList<>();
    List<String> texts = expectedTexts();
    conditions.addAll(new CoverageProof(expected, this::valueAt).ofRow());
    for (int i = 0; i < targets.size(); i++) {
      ColumnRule column = expected.columns().get(i);
      JsonPath base = column.path().startsAtElement() ? JsonPath.ELEMENT : expected.path();
      conditions.add(isWalkable(base, column.path().rootType()));

      conditions.add(JsonSql.isKnown(values.get(i)));
      conditions.add("(" + texts.get(i) + " <=> " + actual.get(i) + ")");
      entries.add(column.fallback() != null ? "1L" : "if(" + values.get(i) + " IS NULL, 0L, 1L)");
    }
    return new Proof(
        layers.truth(Sql.balanced(List.copyOf(conditions), " AND ")),
        Sql.balanced(entries, " + "),
        Sql.frame(actual),
        values.stream().map(value -> value + " IS NOT NULL").toList());
  }

  /** The comparator would unwrap a string here, and call another scalar {@code not-an-object}. */
  private String isWalkable(JsonPath base, Json.@Nullable Type needed) {
    String start = needed == null ? "[^\"]" : needed == Json.Type.ARRAY ? "[n\\[]" : "[n{]";
    return base.startsAtElement() && needed == null
        ? "true"
        : "coalesce(" + valueAt(base) + " RLIKE " + Sql.literal("\\A" + start) + ", true)";
  }
}
