package dev.hivecheck.core.proof;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * HiveQL that proves one check of one row. All but the first part hold only where that is true.
 *
 * @param proved a condition that is never NULL
 * @param entries a BIGINT
 * @param content text for the checksum, free of the entries' order
 * @param found for each of the rule's paths, a condition: it has a value
 */
public record Proof(String proved, String entries, String content, List<String> found) {
  /** For what built-in functions cannot compare: every row is a suspect. */
  public static final Proof NONE = new Proof("false", "0L", "''", List.of());

  /**
   * Adds a pair's proof to a query. {@code json} and {@code targets} are names in its layers.
   *
   * @param locate says where in the document a path of the rule leads
   */
  public static Proof ofPair(
      Layers layers,
      String json,
      List<String> targets,
      Comparison pair,
      UnaryOperator<JsonPath> locate) {
    if (!pair.rule().columns().isEmpty()) {
      return new ColumnsProof(layers, json, pair, locate).of(targets);
    }
    if (pair.types().get(0) instanceof HiveType.Struct struct && StructProof.serves(struct)) {
      return StructProof.of(
          layers, json, locate.apply(pair.rule().path()), targets.get(0), struct, pair.rule());
    }
    boolean textMap = pair.types().get(0).toString().equals("map<string,string>");
    return textMap
        ? MapProof.of(layers, json, locate.apply(pair.rule().path()), targets.get(0), pair.rule())
        : NONE;
  }
}
