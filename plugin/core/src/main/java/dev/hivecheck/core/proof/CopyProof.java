package dev.hivecheck.core.proof;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;

/** Proves that columns are copies of a source's. */
public final class CopyProof {
  private CopyProof() {}

  /** A source's scalar, spelt as its copy would be. */
  public static String spelling(String value, HiveType from, HiveType to) {
    boolean alike = ((HiveType.Scalar) from).cellType().equals(((HiveType.Scalar) to).cellType());
    // As a string, a decimal loses its trailing zeros in the comparator.
    return alike
        ? Spelling.ofValue(value, from)
        : Spelling.ofText(
            from.is(CellType.NUMBER) || from.is(CellType.TIMESTAMP)
                ? Spelling.ofValue(value, from)
                : from.asText(value),
            to);
  }

  /** A copy's scalar in that spelling, even where Hive's cast has written TRUE or 1.50. */
  public static String spellingOfCopy(String value, HiveType from, HiveType to) {
    if (to.is(CellType.STRING) && from.is(CellType.NUMBER)) {
      return Spelling.ofText(Spelling.ofText(to.asText(value), from), to);
    }
    boolean word = to.is(CellType.STRING) && from.is(CellType.BOOLEAN);
    return word
        ? Spelling.ofText("lower(" + to.asText(value) + ")", to)
        : Spelling.ofValue(value, to);
  }

  /**
   * The values are names in the layers. A nested column is proved only against one of the very same
   * type.
   */
  public static Proof of(
      Layers layers,
      List<String> originals,
      List<HiveType> from,
      List<String> copies,
      List<HiveType> to) {
    List<String> conditions = new ArrayList<>(copies.isEmpty() ? List.of("true") : List.of());
    List<String> content = new ArrayList<>();
    for (int i = 0; i < copies.size(); i++) {
      HiveType type = to.get(i);
      if (type instanceof HiveType.Scalar) {
        content.add(Spelling.ofValue(copies.get(i), type));
        conditions.add(
            "("
                + spelling(originals.get(i), from.get(i), type)
                + " <=> "
                + spellingOfCopy(copies.get(i), from.get(i), type)
                + ")");
      } else if (type.toString().equals(from.get(i).toString())) {
        content.add(outline(copies.get(i), type));
        String bothNull =
            (type instanceof HiveType.Struct
                    ? "%s IS NULL AND %s IS NULL"
                    : "size(%s) < 0 AND size(%s) < 0")
                .formatted(originals.get(i), copies.get(i));
        conditions.add(
            "(%s OR struct(%s) IN (struct(%s)))"
                .formatted(bothNull, originals.get(i), copies.get(i)));
      } else {
        return Proof.NONE;
      }
    }
    return new Proof(
        layers.truth(Sql.balanced(conditions, " AND ")),
        copies.size() + "L",
        SqlDigest.frame(content),
        List.of());
  }

  /**
   * As much of a nested value as built-in functions can put in a checksum. The verdict does not
   * rest on it.
   */
  private static String outline(String value, HiveType type) {
    if (type instanceof HiveType.Struct struct) {
      return SqlDigest.frame(
          struct.fields().entrySet().stream()
              .map(field -> outline(value + "." + Sql.name(field.getKey()), field.getValue()))
              .toList());
    }
    return switch (type.toString()) {
      case "array<string>" -> "concat_ws(',', " + value + ")";
      case "map<string,string>" ->
          "concat_ws(',', sort_array(map_keys(%1$s)), sort_array(map_values(%1$s)))"
              .formatted(value);
      default ->
          type instanceof HiveType.Scalar
              ? type.asText(value)
              : "CAST(size(" + value + ") AS STRING)";
    };
  }
}
