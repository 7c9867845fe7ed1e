package dev.hivecheck.core.scan;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Row;
import java.util.List;
import java.util.Optional;

/**
 * Adds up what {@code hivecheck_compare} says of each row. Counts, checksums and samples all come
 * from the one scan.
 */
public class FunctionTotals implements ScanProbe.Reader {
  private final Totals totals = new Totals();
  private final String compared;
  private final int rows;
  private final int entries;
  private final int source;
  private final int target;
  private final int tally;

  /** The values are HiveQL over the table. */
  public FunctionTotals(
      ScanQuery query, Method.Udf udf, List<String> cells, Optional<String> json, String rule) {
    compared = query.layers().read(udf.compare(cells, json, rule));
    rows = query.sum(compared + ".elements");
    entries = query.sum(compared + ".entries");
    source = query.sum(compared + ".source");
    target = query.sum(compared + ".target");
    tally = query.tally(udf, compared);
  }

  @Override
  public final void read(Row row, long tableRows) {
    if (tableRows > 0) {
      totals
          .add(row.sum(rows), row.sum(entries), row.sum(source), row.sum(target))
          .tally()
          .merge(row.text(tally));
    }
  }

  /** The name that the layers have for the function's result. */
  public final String compared() {
    return compared;
  }

  public final Totals totals() {
    return totals;
  }
}
