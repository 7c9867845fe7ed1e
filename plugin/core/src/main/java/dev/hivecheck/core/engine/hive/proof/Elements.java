package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.stream.Stream;

/**
 * Splits a document by the elements of {@code each}, so that the proofs of whole documents serve
 * for them too.
 */
final class Elements {
  private Elements() {}

  /** See {@link Proofs#explode}. An empty element stands for a document that was not split. */
  static Proofs.Guarded explode(
      Layers layers, String json, JsonPath each, List<ReconcileRule> rules) {
    String document = JsonSql.ordinary(layers, json);
    String array = JsonSql.valueAt(layers, document, each);
    String beforeAndAfter =
        layers.compute(
            "if(%1$s LIKE '[%%', split(replace(%2$s, %1$s, '\\002'), '\\002'), NULL)"
                .formatted(array, document));
    // Another path into the array, or to something around it, would see the other elements go.
    boolean splittable =
        rules.stream()
            .flatMap(Elements::paths)
            .noneMatch(path -> path.startsWith(each) || each.startsWith(path));
    List<String> losesNothing =
        rules.stream()
            .flatMap(
                rule ->
                    rule.expected() instanceof Expected.JsonColumns columns
                        ? new CoverageProof(
                                columns, path -> JsonSql.valueAt(layers, document, path))
                            .ofRowless(each)
                        : Stream.empty())
            .toList();
    String ifNone =
        losesNothing.isEmpty()
            ? "NULL"
            : "if(" + Sql.balanced(losesNothing, " AND ") + ", NULL, '')";
    String elements =
        "CASE WHEN NOT (%s) THEN '' WHEN coalesce(%s RLIKE '\\\\A(null|\\\\[\\\\s*+])\\\\z', true) THEN %s WHEN %s AND size(%s) = 2 THEN %s ELSE '' END"
            .formatted(
                JsonSql.isPlain(document),
                array,
                ifNone,
                splittable,
                beforeAndAfter,
                JsonSql.elements(array));
    String element = layers.explode(layers.compute("split(" + elements + ", '\\001')"));
    return new Proofs.Guarded(
        layers.compute(
            "if(%1$s = '', %2$s, concat(%3$s[0], '[', %1$s, ']', %3$s[1]))"
                .formatted(element, json, beforeAndAfter)),
        element + " <> ''");
  }

  private static Stream<JsonPath> paths(ReconcileRule rule) {
    return Stream.concat(
        rule.expected().paths().stream(),
        rule.key().stream().flatMap(part -> Stream.ofNullable(part.path())));
  }
}
