package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Extractor;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.convert.UnreadableValueException;
import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.Scope;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source row as the rows that it should become, after its filters and the steps of {@code
 * each}.
 */
final class SourceReader {
  private final ReconcileRule rule;
  private final RowRule shape;
  private final Extractor extractor;
  private final boolean namesRowsByJson;

  SourceReader(ReconcileRule rule) {
    this.rule = rule;
    this.shape = rule.rows();
    this.extractor = Extractor.of(rule.expected());
    this.namesRowsByJson = !rule.rowPaths().isEmpty();
  }

  /**
   * A document that cannot be read still gives one row, so that it is reported and not lost.
   *
   * @param positions for each array that the sql method has cut down to one element, the place that
   *     this had
   */
  Reading read(Bytes row, byte[] json, int start, int length, List<Scope.Position> positions) {
    Reading reading = new Reading(Packed.readAll(row), positions);
    try {
      Scope scope = Scope.of(rule.readsJson() ? JsonReader.read(json, start, length) : Json.NULL);
      reading.filter(
          shape.documentFilters(),
          scope,
          Collections.emptyList(),
          faults -> reading.explode(0, scope, faults));
    } catch (InvalidJsonException e) {
      reading.addUnreadable(
          Scope.of(Json.NULL), Extract.invalid(e, new String(json, start, length, UTF_8)));
    }
    return reading;
  }

  /**
   * What one source row gives. Every check of a table gets the same number of rows from it, in the
   * same order.
   */
  final class Reading {
    final List<SideRow> rows = new ArrayList<>();
    long leftOut;

    private final List<Cell> cells;
    private final List<Scope.Position> positions;

    private Reading(List<Cell> cells, List<Scope.Position> positions) {
      this.cells = cells;
      this.positions = positions;
    }

    /** Here and below, {@code faults} are those met on the way so far. */
    private void filter(
        List<RowFilter> filters,
        Scope scope,
        List<Difference> faults,
        Consumer<List<Difference>> ifKept) {
      Extract onTheWay = new Extract();
      boolean kept = RowFilter.pass(filters, path -> path.find(scope, onTheWay));
      onTheWay.faults().addAll(faults);
      if (kept) {
        ifKept.accept(onTheWay.faults());
        return;
      }
      leftOut++;
      // A fault may be the very reason why the filter did not match.
      if (!onTheWay.faults().isEmpty()) {
        addRowless(scope, onTheWay);
      }
    }

    private void explode(int level, Scope scope, List<Difference> faults) {
      if (level == shape.each().size()) {
        filter(shape.rowFilters(), scope, faults, all -> rows.add(rowOf(scope, all)));
        return;
      }
      EachStep step = shape.each().get(level);
      Extract onTheWay = new Extract();
      Json found = step.path().find(scope, onTheWay);
      Json array = found == null ? Json.NULL : found.unwrap(Json.Type.ARRAY);
      int size = array.items().size();
      if (!array.is(Json.Type.ARRAY) && !array.is(Json.Type.NULL)) {
        addUnreadable(scope, Extract.notAn("array", array));
      } else if (size == 0 && !onTheWay.faults().isEmpty()) {
        addUnreadable(scope, onTheWay.faults().get(0));
      } else if (size == 0 && step.isOuter()) {
        explode(level + 1, scope, faults);
      } else if (size == 0) {
        Extract lost = extractor.extractRowless(scope, level == 0 && found == null);
        lost.faults().addAll(faults);
        addRowless(scope, lost);
      }
      onTheWay.faults().addAll(faults);
      Scope.Position cut = level < positions.size() ? positions.get(level) : Scope.Position.NONE;
      for (int i = 0; i < size; i++) {
        Scope inner =
            scope.enter(
                shape.each().size() - level,
                array.item(i),
                cut.index >= 0 ? cut : new Scope.Position(i, size));
        filter(step.filters(), inner, onTheWay.faults(), all -> explode(level + 1, inner, all));
      }
    }

    private void addRowless(Scope scope, Extract lost) {
      lost.faults().removeIf(fault -> rule.allowed().contains(fault.kind()));
      rows.add(SideRow.rowless(keyOf(cells.iterator(), scope, new Extract()), lost));
    }

    private void addUnreadable(Scope scope, Difference fault) {
      SideRow row = rowOf(scope, Collections.emptyList());
      // Where columns alone say which row is the latest, an earlier one's JSON is of no account.
      List<Cell> version = namesRowsByJson ? Collections.emptyList() : row.version;
      rows.add(new SideRow(row.key, version, new Extract().giveUp(fault), row.cells));
    }

    private SideRow rowOf(Scope scope, List<Difference> faults) {
      Extract naming = new Extract();
      naming.faults().addAll(faults);
      Iterator<Cell> columns = cells.iterator();
      List<Cell> key = keyOf(columns, scope, naming);
      List<Cell> version = new ArrayList<>();
      for (ColumnRule part : shape.latest()) {
        version.add(part == null ? columns.next() : cellOf(part, scope, naming));
      }
      // Nobody can tell whether such a row is the latest, so it must not vanish behind another.
      if (naming.faults().stream().anyMatch(fault -> fault.kind() != Kind.DUPLICATE_JSON_KEY)) {
        version.clear();
      }
      List<Cell> copied = new ArrayList<>();
      while (rule.expected() instanceof Expected.SourceColumns
          && copied.size() < rule.types().size()) {
        copied.add(columns.next());
      }
      Extract extract = extractor.extract(scope);
      extract.faults().addAll(naming.faults());
      return new SideRow(key, version, extract, copied);
    }
  }

  private List<Cell> keyOf(Iterator<Cell> columns, Scope scope, Extract onTheWay) {
    List<Cell> key = new ArrayList<>();
    for (ReconcileRule.KeyPart part : rule.key()) {
      ColumnRule fromJson = part.rule();
      key.add(fromJson == null ? columns.next() : cellOf(fromJson, scope, onTheWay));
    }
    return key;
  }

  /** A value that a step cannot read is a fault, and stays as it is to name its row. */
  private static Cell cellOf(ColumnRule part, Scope scope, Extract onTheWay) {
    Json found = part.find(path -> path.find(scope, onTheWay));
    try {
      return cellOf(part.expected(found));
    } catch (UnreadableValueException e) {
      onTheWay
          .faults()
          .add(
              Difference.unreadable(
                  part.name(), Excerpt.of(found == null ? Json.NULL : found, 0), null, e.reason()));
      return cellOf(found);
    }
  }

  /** A value from the JSON, as a column would have it. */
  private static Cell cellOf(@Nullable Json value) {
    if (value == null || value.is(Json.Type.NULL)) {
      return Cell.NULL;
    }
    if (value.is(Json.Type.NUMBER)) {
      return Cell.scalar(CellType.NUMBER, value.text());
    }
    Cell text = Cell.string(value.text());
    if (ExpectedCells.survivesUtf8(text)) {
      return text;
    }
    // No table can hold a lone surrogate. A byte that UTF-8 never has keeps the key from matching
    // "?".
    Bytes marked = Bytes.of(value.text().getBytes(UTF_8));
    marked.appendByte(0xff);
    return Cell.scalar(CellType.STRING, marked.array(), 0, marked.length());
  }
}
