package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a correct job would store of a source's row. Each {@code worst} is the worst match that may
 * stand for a value.
 */
final class ExpectedRows {
  private final ReconcileRule rule;

  ExpectedRows(ReconcileRule rule) {
    this.rule = rule;
  }

  /** The target's key and cells that would surely pass for the row. Null if none would. */
  @Nullable List<Cell> passing(SideRow row) {
    return passing(row, rule::worstAllowed);
  }

  @Nullable List<Cell> passing(SideRow row, Match worst) {
    return passing(row, cell -> worst);
  }

  private @Nullable List<Cell> passing(SideRow row, IntFunction<Match> worst) {
    Extract extract = requireNonNull(row.extract);
    if (extract.unreadable() != null || !extract.faults().isEmpty()) {
      return null;
    }
    List<Cell> cells = key(row, worst);
    cells.addAll(cells(row, worst));
    return cells.contains(null) ? null : cells;
  }

  /** The row's key as the target would hold it. */
  List<Cell> key(SideRow row, Match worst) {
    return key(row, cell -> worst);
  }

  private List<Cell> key(SideRow row, IntFunction<Match> worst) {
    return IntStream.range(0, row.key.size())
        .mapToObj(i -> keyCell(row.key.get(i), rule.key().get(i), worst.apply(i)))
        .collect(Collectors.toList());
  }

  /** A JSON number may be spelt as no column's is, as 8.0 and 8e0 are. */
  private static Cell keyCell(Cell cell, ReconcileRule.KeyPart part, Match worst) {
    boolean isJsonNumber = part.rule() != null && cell.type() == CellType.NUMBER;
    return ExpectedCells.ofCell(isJsonNumber ? Cell.string(cell.text()) : cell, part.type(), worst);
  }

  /** Its other cells, whatever its faults, with null for each value that the target cannot hold. */
  List<@Nullable Cell> cells(SideRow row, Match worst) {
    return cells(row, cell -> worst);
  }

  private List<@Nullable Cell> cells(SideRow row, IntFunction<Match> worst) {
    Map<String, Json> members = requireNonNull(row.extract).members();
    List<@Nullable Cell> cells = new ArrayList<>();
    for (DataType type : rule.types()) {
      int index = cells.size();
      Match allowed = worst.apply(rule.key().size() + index);
      if (rule.expected() instanceof Expected.JsonObject) {
        cells.add(ExpectedCells.ofMembers(withoutDroppedNulls(members), type, allowed));
      } else if (rule.expected() instanceof Expected.SourceColumns) {
        cells.add(ExpectedCells.ofCell(row.cells.get(index), type, allowed));
      } else {
        ColumnRule column = rule.expected().columns().get(index);
        cells.add(column.expectedCell(members.get(column.name()), type, allowed));
      }
    }
    return cells;
  }

  /** A job that may drop nulls most likely does. */
  private Map<String, Json> withoutDroppedNulls(Map<String, Json> members) {
    Map<String, Json> kept = new LinkedHashMap<>(members);
    kept.values()
        .removeIf(value -> value.is(Json.Type.NULL) && rule.allowed().contains(Kind.DROPPED_NULL));
    return kept;
  }

  /** The number of entries in a row that {@link #passing} gave. */
  long entries(SideRow row, List<Cell> passing) {
    Map<String, Json> members = requireNonNull(row.extract).members();
    if (rule.expected() instanceof Expected.JsonObject) {
      return members.size();
    }
    List<String> names = rule.expected().columnNames();
    return IntStream.range(0, names.size())
        .filter(
            i ->
                rule.expected() instanceof Expected.SourceColumns
                    || members.containsKey(names.get(i))
                    || !passing.get(rule.key().size() + i).isNull())
        .count();
  }
}
