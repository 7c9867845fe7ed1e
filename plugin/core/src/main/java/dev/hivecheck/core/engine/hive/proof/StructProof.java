package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Proves that a struct of scalars holds a JSON object's values, in the same canonical text, and no
 * others.
 */
final class StructProof {
  private StructProof() {}

  static boolean serves(DataType.Struct type) {
    return type.fields().values().stream().allMatch(DataType.Scalar.class::isInstance);
  }

  /** {@code object} is what {@link DocumentSql#valueAt} names, and {@code struct} is a name too. */
  static Proof of(
      Layers layers, String object, String struct, DataType.Struct type, Set<String> ignored) {

    List<String> conditions = new ArrayList<>();
    List<String> entries = new ArrayList<>(List.of("0L"));
    List<String> actual = new ArrayList<>();
    type.fields()
        .forEach(
            (name, fieldType) -> {
              if (!ignored.contains(name)) {
                String value = JsonSql.memberInAnyCase(layers, object, name);
                String field =
                    layers.compute(CanonicalText.ofValue(struct + "." + Sql.name(name), fieldType));
                String expected =
                    CanonicalText.ofText(layers.compute(JsonSql.textOf(value)), fieldType);
                conditions.add(
                    JsonSql.isKnown(value) + " AND (" + expected + " <=> " + field + ")");
                entries.add("if(" + value + " IS NULL, 0L, 1L)");
                actual.add(field);
              }
            });
    List<String> keys =
        Stream.concat(type.fields().keySet().stream(), ignored.stream().sorted()).toList();
    conditions.add(
        "coalesce(NOT %1$s LIKE '[%%' AND %1$s RLIKE %2$s, true)"
            .formatted(object, JsonSql.patternInAnyCase(JsonPatterns.atMost(keys, 0))));
    // A NULL struct has dropped its nulls, and older versions of Hive cannot test for one.
    String count = Sql.balanced(entries, " + ");
    conditions.add(
        Sql.balanced(
            Stream.concat(
                    Stream.of(count + " = 0"), actual.stream().map(field -> field + " IS NOT NULL"))
                .toList(),
            " OR "));
    return new Proof(
        layers.truth(Sql.balanced(conditions, " AND ")),
        count,
        Sql.frame(actual),
        List.of(object + " IS NOT NULL"));
  }
}
