package dev.hivecheck.core.engine;

import dev.hivecheck.core.sql.Layers;
import java.util.List;
import java.util.Optional;

/**
 * One check's row as text, from the source or from the target alone, so that two tables can be
 * summed apart. Equal texts prove equal rows.
 */
public interface RowTexts {
  /**
   * What a correct job makes of a source's row.
   *
   * @param entries a BIGINT: those that the comparator counts
   * @param found for each of the rule's paths, a condition: it has a value
   */
  record Expectation(Proofs.Guarded text, String entries, List<String> found) {}

  /** {@code originals} name the columns that are copied, if any are. */
  Expectation ofSource(Layers layers, Optional<Document> document, List<String> originals);

  /** It needs no condition, since the source's holds of the same text. */
  String ofTarget(Layers layers, List<String> columns);
}
