package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Extractor;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source row as the rows that it should become: one, or one for each element of {@code
 * each}.
 */
final class SourceReader {
  private final ReconcileRule rule;
  private final Extractor extractor;

  SourceReader(ReconcileRule rule) {
    this.rule = rule;
    this.extractor = Extractor.of(rule.expected());
  }

  /** A document that cannot be read still gives one row, so that it is reported and not lost. */
  List<SideRow> read(Bytes row, byte[] json, int start, int length) {
    List<Cell> cells = Packed.readAll(row);
    Json document;
    try {
      document = rule.readsJson() ? JsonReader.read(json, start, length) : Json.NULL;
    } catch (InvalidJsonException e) {
      return unreadable(
          cells, Json.NULL, Extract.invalid(e, new String(json, start, length, UTF_8)));
    }
    JsonPath each = rule.each();
    if (each == null) {
      return Collections.singletonList(rowOf(cells, document, Json.NULL, Collections.emptyList()));
    }
    Extract onTheWay = new Extract();
    Json found = each.find(document, Json.NULL, onTheWay);
    Json array = found == null ? Json.NULL : found.unwrap(Json.Type.ARRAY);
    if (!array.is(Json.Type.ARRAY) && !array.is(Json.Type.NULL)) {
      return unreadable(cells, document, Extract.notAn("array", array));
    }
    if (!array.items().isEmpty()) {
      return array.map(element -> rowOf(cells, document, element, onTheWay.faults()));
    }
    return onTheWay.faults().isEmpty()
        ? rowless(cells, document, found != null)
        : unreadable(cells, document, onTheWay.faults().get(0));
  }

  private List<SideRow> rowless(List<Cell> cells, Json document, boolean hasArray) {
    Extract extract = extractor.extractRowless(document, hasArray);
    extract.faults().removeIf(fault -> rule.allowed().contains(fault.kind()));
    return extract.faults().isEmpty()
        ? Collections.emptyList()
        : Collections.singletonList(
            SideRow.rowless(keyOf(cells.iterator(), document, Json.NULL, new Extract()), extract));
  }

  private List<SideRow> unreadable(List<Cell> cells, Json document, Difference fault) {
    SideRow row = rowOf(cells, document, Json.NULL, Collections.emptyList());
    return Collections.singletonList(new SideRow(row.key, new Extract().giveUp(fault), row.cells));
  }

  private SideRow rowOf(List<Cell> cells, Json document, Json element, List<Difference> faults) {
    Extract extract = extractor.extract(document, element);
    extract.faults().addAll(faults);
    Iterator<Cell> columns = cells.iterator();
    List<Cell> key = keyOf(columns, document, element, extract);
    List<Cell> copied = new ArrayList<>();
    while (rule.expected() instanceof Expected.SourceColumns
        && copied.size() < rule.types().size()) {
      copied.add(columns.next());
    }
    return new SideRow(key, extract, copied);
  }

  private List<Cell> keyOf(Iterator<Cell> columns, Json document, Json element, Extract extract) {
    List<Cell> key = new ArrayList<>();
    for (ReconcileRule.KeyPart part : rule.key()) {
      JsonPath path = part.path();
      key.add(path == null ? columns.next() : cellOf(path.find(document, element, extract)));
    }
    return key;
  }

  /** A part of a key from the JSON, as a column would have it. */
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

  /** A row's key as the target would hold it. */
  List<Cell> storedKey(SideRow row, Match worst) {
    return IntStream.range(0, row.key.size())
        .mapToObj(i -> ExpectedCells.ofCell(row.key.get(i), rule.key().get(i).type(), worst))
        .collect(Collectors.toList());
  }

  /** The target's key and cells that would surely pass for a source's row. Null if none would. */
  @Nullable List<Cell> expectedRow(SideRow row) {
    Extract extract = requireNonNull(row.extract);
    if (extract.unreadable() != null || !extract.faults().isEmpty()) {
      return null;
    }
    List<Cell> cells = storedKey(row, rule.worstAllowed());
    cells.addAll(stored(row, rule.worstAllowed()));
    return cells.contains(null) ? null : cells;
  }

  /**
   * What a job would store of a row, whatever its faults, with null for each value that the target
   * cannot hold.
   */
  List<@Nullable Cell> stored(SideRow row, Match worst) {
    Map<String, Json> members = new LinkedHashMap<>(requireNonNull(row.extract).members());
    List<String> columns = rule.expected().columnNames();
    List<@Nullable Cell> cells = new ArrayList<>();
    if (rule.expected() instanceof Expected.JsonObject) {
      // A job that may drop nulls most likely does.
      members
          .values()
          .removeIf(
              value -> value.is(Json.Type.NULL) && rule.allowed().contains(Kind.DROPPED_NULL));
      cells.add(ExpectedCells.ofMembers(members, rule.types().get(0), worst));
    }
    for (int i = 0; i < columns.size(); i++) {
      DataType type = rule.types().get(i);
      cells.add(
          rule.expected() instanceof Expected.SourceColumns
              ? ExpectedCells.ofCell(row.cells.get(i), type, worst)
              : ExpectedCells.ofJson(members.getOrDefault(columns.get(i), Json.NULL), type, worst));
    }
    return cells;
  }
}
