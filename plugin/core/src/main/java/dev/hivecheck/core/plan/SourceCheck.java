package dev.hivecheck.core.plan;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.sql.Column;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A check of a table against its source. A source row has one partner for all of a table's such
 * checks, so they are always measured together.
 *
 * @param originals the source's columns or expressions that the target's are copies of, if they are
 * @param json SQL over {@link #source} that gives its JSON, if the check needs any
 */
public record SourceCheck(
    CheckInfo info,
    Table table,
    Comparison comparison,
    ReconcileRule rule,
    List<Column> originals,
    Optional<String> json)
    implements PlannedCheck {
  /** One of the two tables. */
  public enum Side {
    SOURCE,
    TARGET
  }

  public RowSource source() {
    return table.source().orElseThrow();
  }

  public RowSource rows(Side side) {
    return side == Side.SOURCE ? source() : table.target();
  }

  /** The cells of one side's packed row. */
  public List<Column> columns(Side side) {
    return (side == Side.SOURCE
            ? Stream.concat(table.sourceColumns().stream(), originals.stream())
            : Stream.concat(table.key().stream(), comparison.columns().stream()))
        .toList();
  }

  /** Whether the target's values are copies of columns, and not made from JSON. */
  public boolean comparesCopies() {
    return comparison.expected() instanceof Expected.SourceColumns;
  }

  @Override
  public List<RowSource> inputs() {
    return List.of(table.target(), source());
  }

  @Override
  public Set<String> names() {
    Set<String> names = new HashSet<>(comparison.names());
    Comparison.keysOf(rule.paths()).forEach(names::add);
    return names;
  }

  @Override
  public List<String> differingColumns(Tally found) {
    return comparison.differingColumns(found);
  }
}
