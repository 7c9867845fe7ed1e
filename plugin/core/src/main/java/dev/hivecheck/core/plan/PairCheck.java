package dev.hivecheck.core.plan;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.sql.Column;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * JSON against a map, a struct or columns in the same row.
 *
 * @param json SQL that gives the document
 */
public record PairCheck(
    CheckInfo info, Table table, Comparison comparison, PairRule rule, String json)
    implements ScanCheck {
  /** The cells of a packed row: the key, and then the target. */
  public List<Column> columns() {
    return Stream.concat(table.key().stream(), comparison.columns().stream()).toList();
  }

  @Override
  public Set<String> names() {
    return comparison.names();
  }

  @Override
  public List<String> differingColumns(Tally found) {
    return comparison.differingColumns(found);
  }
}
