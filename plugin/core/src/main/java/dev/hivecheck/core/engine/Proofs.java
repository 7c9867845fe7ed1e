package dev.hivecheck.core.engine;

import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The SQL, of built-in functions only, with which the sql method proves rows equal. A proof must be
 * sound; it need not be complete.
 *
 * <p>Documents and values are given as names in the layers. A {@code locate} says where in the
 * document a path of the check leads. A scalar's <i>canonical text</i> is the same for two values
 * only if they are equal.
 */
public interface Proofs {
  /** A value that means something only in the rows where a condition holds. */
  record Guarded(String value, String condition) {}

  /** Proves that a map, a struct or columns hold a document's values. */
  Proof ofJson(
      Layers layers,
      String json,
      List<String> targets,
      Comparison comparison,
      UnaryOperator<JsonPath> locate);

  /** Proves that columns are copies of a source's. */
  Proof ofCopies(
      Layers layers,
      List<String> originals,
      List<DataType> from,
      List<String> copies,
      List<DataType> to);

  /** The canonical text of a target's scalar. */
  String canonical(String value, DataType type);

  /** The canonical text that the value at a path would have in a column of this type. */
  Guarded canonicalAt(Layers layers, String json, JsonPath path, DataType type);

  /** The same for each of a check's columns; none if they are not all scalars. */
  List<String> canonicalColumns(
      Layers layers, String json, Comparison comparison, UnaryOperator<JsonPath> locate);

  /**
   * Text of a source's scalar, which is that of {@link #canonicalCopy} only if the copy is right.
   */
  String canonicalOriginal(String value, DataType from, DataType to);

  String canonicalCopy(String value, DataType from, DataType to);

  /**
   * Gives each element of {@code each} a row, and names the document with that element alone in its
   * array. A document that cannot be split for sure stays whole, and fails the condition.
   */
  Guarded explode(Layers layers, String json, JsonPath each, List<ReconcileRule> rules);

  /** Refuses a column that the engine cannot send to a client unchanged. */
  void requireSendable(Column column, Location at);

  /** How the rows that are not proved come to the client. */
  RowCodec codec(List<DataType> types);
}
