package dev.hivecheck.compare.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.Extractor;
import dev.hivecheck.compare.PairComparator;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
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
import org.jspecify.annotations.Nullable;

/** Reads the rows that a source's row stands for, plainly. */
public final class LinkedSource {
  private final LinkRule link;
  private final Extractor extractor;

  LinkedSource(LinkRule link) {
    this.link = link;
    this.extractor = new PairComparator(link.pair()).extractor(link.shapes().get(0).type());
  }

  /** Packs a source's cell as the target would hold it. */
  public static void writeAs(Shape shape, Bytes row, int cell, Bytes out) {
    if (Packed.typeAt(row, cell) == shape.type() && !shape.type().isNested()) {
      out.append(row.array(), cell, Packed.skip(row, cell, 1) - cell);
    } else {
      Packed.write(out, shape.convert(Packed.read(row, cell)));
    }
  }

  /** A document that cannot be read still gives one row, so that it is reported and not lost. */
  List<SideRow> read(Bytes row, byte[] json, int start, int length) {
    List<Cell> cells = Packed.readAll(row);
    Json document;
    try {
      document = link.readsJson() ? JsonReader.read(json, start, length) : Json.NULL;
    } catch (InvalidJsonException e) {
      return unreadable(
          cells, Json.NULL, Extract.invalid(e, new String(json, start, length, UTF_8)));
    }
    JsonPath each = link.each();
    if (each == null) {
      return Collections.singletonList(rowOf(cells, document, Json.NULL, Collections.emptyList()));
    }
    List<String> conflicts = new ArrayList<>();
    Json found = each.find(document.unwrap(Json.Type.OBJECT), Json.NULL, conflicts::add);
    Json array = found == null ? Json.NULL : found.unwrap(Json.Type.ARRAY);
    if (!array.is(Json.Type.ARRAY) && !array.is(Json.Type.NULL)) {
      return unreadable(cells, document, Extract.notAn("array", array));
    }
    if (array.items().isEmpty() && !conflicts.isEmpty()) {
      return unreadable(
          cells,
          document,
          Difference.inEntry(Kind.DUPLICATE_JSON_KEY, conflicts.get(0), null, null));
    }
    Json root = document.unwrap(Json.Type.OBJECT);
    return array.map(element -> rowOf(cells, root, element, conflicts));
  }

  private List<SideRow> unreadable(List<Cell> cells, Json document, Difference fault) {
    SideRow row = rowOf(cells, document, Json.NULL, Collections.emptyList());
    return Collections.singletonList(new SideRow(row.key, new Extract().giveUp(fault), row.cells));
  }

  private SideRow rowOf(List<Cell> cells, Json document, Json element, List<String> conflicts) {
    Extract extract = link.isCopied() ? new Extract() : extractor.extract(document, element);
    conflicts.forEach(extract::conflict);
    Iterator<Cell> columns = cells.iterator();
    List<Cell> key = new ArrayList<>();
    for (int i = 0; i < link.keyShapes().size(); i++) {
      JsonPath path = link.keyPaths().get(i);
      Shape shape = link.keyShapes().get(i);
      key.add(
          path == null
              ? shape.convert(columns.next())
              : keyOf(
                  path.find(document.unwrap(Json.Type.OBJECT), element, extract::conflict), shape));
    }
    List<Cell> copied = new ArrayList<>();
    while (link.isCopied() && copied.size() < link.shapes().size()) {
      copied.add(columns.next());
    }
    return new SideRow(key, extract, copied);
  }

  /** A value that the target cannot hold keeps its own text, and so matches no key there. */
  private static Cell keyOf(@Nullable Json value, Shape shape) {
    Cell ideal = value == null ? Cell.NULL : shape.ideal(value);
    return ideal != null ? ideal : Cell.string(requireNonNull(value).text());
  }

  /** The target's cells that would equal a source's row verbatim. Null if no cells would. */
  @Nullable List<Cell> ideal(SideRow row) {
    Extract extract = requireNonNull(row.extract);
    List<Cell> cells = nearest(row);
    return extract.unreadable() != null || !extract.faults().isEmpty() || cells.contains(null)
        ? null
        : cells;
  }

  /** The same whatever the row's faults, with null for each value that has no equal. */
  List<@Nullable Cell> nearest(SideRow row) {
    Map<String, Json> members = new LinkedHashMap<>(requireNonNull(row.extract).members());
    List<ColumnRule> columns = link.pair().columns();
    List<@Nullable Cell> cells = new ArrayList<>();
    if (columns.isEmpty()) {
      // A job that may drop nulls most likely does.
      members
          .values()
          .removeIf(
              value ->
                  value.is(Json.Type.NULL) && link.pair().allowed().contains(Kind.DROPPED_NULL));
      cells.add(link.shapes().get(0).ideal(members));
    }
    for (int i = 0; i < columns.size(); i++) {
      Shape shape = link.shapes().get(i);
      cells.add(
          link.isCopied()
              ? shape.convert(row.cells.get(i))
              : shape.ideal(members.getOrDefault(columns.get(i).name(), Json.NULL)));
    }
    return cells;
  }
}
