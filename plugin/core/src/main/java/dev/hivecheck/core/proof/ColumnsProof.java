package dev.hivecheck.core.proof;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proves that scalar columns hold the values at their paths, spelt the same. */
public final class ColumnsProof {
  private final Layers layers;
  private final Comparison pair;
  private final UnaryOperator<JsonPath> locate;
  private final String document;

  /** {@code locate} says where in the document a path of the rule leads. */
  public ColumnsProof(Layers layers, String json, Comparison pair, UnaryOperator<JsonPath> locate) {
    this.layers = layers;
    this.pair = pair;
    this.locate = locate;
    this.document = JsonSql.ordinary(layers, json);
  }

  public static boolean serves(Comparison pair) {
    return !pair.rule().columns().isEmpty()
        && pair.types().stream().allMatch(HiveType.Scalar.class::isInstance);
  }

  private String valueAt(JsonPath path) {
    return JsonSql.valueAt(layers, document, locate.apply(path));
  }

  /** What each column should hold, in the one spelling of its type. */
  public List<String> expected() {
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < pair.columns().size(); i++) {
      ColumnRule column = pair.rule().columns().get(i);
      String text = layers.compute(JsonSql.textOf(valueAt(pair.rule().paths().get(i))));
      if (!column.nullIf().isEmpty()) {
        text =
            "if(%1$s IN %2$s, NULL, %1$s)"
                .formatted(text, Sql.call("", column.nullIf().stream().map(Sql::literal).toList()));
      }
      String fallback = column.fallback();
      expected.add(
          Spelling.ofText(
              fallback == null ? text : Sql.call("coalesce", text, Sql.literal(fallback)),
              pair.types().get(i)));
    }
    return expected;
  }

  Proof of(List<String> targets) {
    if (!serves(pair)) {
      return Proof.NONE;
    }
    PairRule rule = pair.rule();
    List<String> values = rule.paths().stream().map(this::valueAt).toList();
    List<String> actual =
        IntStream.range(0, targets.size())
            .mapToObj(i -> layers.compute(Spelling.ofValue(targets.get(i), pair.types().get(i))))
            .toList();
    Set<String> conditions = new LinkedHashSet<>();
    List<String> entries = new ArrayList<>();
    List<String> expected = expected();
    conditions.addAll(new CoverageProof(rule, this::valueAt).ofRow());
    for (int i = 0; i < targets.size(); i++) {
      ColumnRule column = rule.columns().get(i);
      JsonPath base = column.path().startsAtElement() ? JsonPath.ELEMENT : rule.path();
      conditions.add(isWalkable(base, column.path().rootType()));

      conditions.add(JsonSql.isKnown(values.get(i)));
      conditions.add("(" + expected.get(i) + " <=> " + actual.get(i) + ")");
      entries.add(column.fallback() != null ? "1L" : "if(" + values.get(i) + " IS NULL, 0L, 1L)");
    }
    return new Proof(
        layers.truth(Sql.balanced(List.copyOf(conditions), " AND ")),
        Sql.balanced(entries, " + "),
        SqlDigest.frame(actual),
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
