package dev.hivecheck.core.engine;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import java.util.List;
import java.util.Optional;

/**
 * The SQL, of built-in functions only, with which the sql method proves rows equal. A proof must be
 * sound; it need not be complete.
 *
 * <p>Values are given as names in the layers. A scalar's <i>canonical text</i> is the same for two
 * values only if they are equal.
 */
public interface Proofs {
  /** A value that means something only in the rows where a condition holds. */
  record Guarded(String value, String condition) {
    /** A condition: it surely equals another value. */
    public String isEqualTo(String other) {
      return "%s = %s AND %s".formatted(value, other, condition);
    }
  }

  /**
   * The rows that a source's documents become.
   *
   * @param kept a condition: the row is surely one that the job should make
   * @param leftOut a condition: a filter surely leaves it out
   * @param rowless a condition: it is surely what is left of a document or element that gives no
   *     row. If none of the three holds, the row stands for all that its document makes, and only
   *     the comparator can tell what that is.
   */
  record SourceRows(Document document, String kept, String leftOut, String rowless) {}

  /**
   * A value of {@code latest}. Among values of one {@code shape}, that is if they are not NULL, the
   * order of their texts is the comparator's.
   *
   * @param text printable ASCII, and empty for NULL alone
   * @param shape empty where the order cannot be told
   */
  record Version(String text, String shape) {}

  /** Proves that a map, a struct or columns hold a document's values. */
  Proof ofJson(Layers layers, Document document, List<String> targets, Comparison comparison);

  /** Proves that columns are copies of a source's. */
  Proof ofCopies(
      Layers layers,
      List<String> originals,
      List<DataType> from,
      List<String> copies,
      List<DataType> to);

  /**
   * Nothing if the types have no text. {@code originals} are those of the columns that are copied.
   */
  Optional<RowTexts> rowTexts(Comparison comparison, List<DataType> originals);

  /** The canonical text of a target's scalar. */
  String canonical(String value, DataType type);

  /** The text of the value that a rule makes of a document. */
  Guarded textOf(Layers layers, Document document, ColumnRule rule);

  /** The canonical text that such a text would have in a column of this type. */
  String canonicalText(String text, DataType type);

  /** The same for each of a check's columns; none if they are not all scalars. */
  List<String> canonicalColumns(Layers layers, Document document, Comparison comparison);

  /**
   * Text of a source's scalar, which is that of {@link #canonicalCopy} only if the copy is right.
   */
  String canonicalOriginal(String value, DataType from, DataType to);

  String canonicalCopy(String value, DataType from, DataType to);

  /** Applies the filters and the steps of {@code each} that these rules share. */
  SourceRows rowsOf(Layers layers, Document document, List<ReconcileRule> rules);

  /** From a scalar's text. */
  Version version(String text);

  /** Refuses a column that the engine cannot send to a client unchanged. */
  void requireSendable(Column column, Location at);

  /** How the rows that are not proved come to the client. */
  RowCodec codec(List<DataType> types);
}
