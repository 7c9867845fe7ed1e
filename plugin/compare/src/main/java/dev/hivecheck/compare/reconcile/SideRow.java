package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Difference;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row of either table, reduced to what one check compares. */
final class SideRow {
  /** As its own table has it. */
  final List<Cell> key;

  /** What the source's JSON gave. Null for a row of the target. */
  final @Nullable Extract extract;

  /** The target's values, or the source's copied columns. */
  final List<Cell> cells;

  /**
   * Whether this is a document with no element, which is there for its faults and has no row to
   * meet.
   */
  final boolean rowless;

  SideRow(List<Cell> key, @Nullable Extract extract, List<Cell> cells) {
    this(key, extract, cells, false);
  }

  private SideRow(List<Cell> key, @Nullable Extract extract, List<Cell> cells, boolean rowless) {
    this.key = key;
    this.extract = extract;
    this.cells = cells;
    this.rowless = rowless;
  }

  static SideRow rowless(List<Cell> key, Extract faults) {
    return new SideRow(key, faults, Collections.emptyList(), true);
  }

  /** The parts of one row, one for each check, as ASCII text, which Hive and Java sort alike. */
  static String encode(List<SideRow> parts) {
    return JsonWriter.write(
        Arrays.asList(
            pack(parts.get(0).key),
            parts.get(0).rowless,
            parts.stream().map(SideRow::encodePart).collect(Collectors.toList())));
  }

  String encode() {
    return encode(Collections.singletonList(this));
  }

  /** Rows that differ only in the order of their entries get the same text. */
  private List<?> encodePart() {
    if (extract == null) {
      return Collections.singletonList(pack(cells));
    }
    Map<String, String> members = new TreeMap<>();
    extract
        .members()
        .forEach(
            (name, value) ->
                members.put(
                    name,
                    value.is(Json.Type.STRING) ? JsonWriter.write(value.text()) : value.text()));
    Difference unreadable = extract.unreadable();
    return Arrays.asList(
        pack(cells),
        members,
        extract.faults().stream().map(Difference::encode).collect(Collectors.toList()),
        unreadable == null ? null : unreadable.encode(),
        extract.foundPaths().stream().boxed().collect(Collectors.toList()));
  }

  static List<SideRow> decode(String encoded) {
    Json row = JsonReader.readValid(encoded);
    List<Cell> key = unpack(row.item(0));
    boolean rowless = Boolean.parseBoolean(row.item(1).text());
    return row.item(2)
        .map(
            part ->
                new SideRow(
                    key,
                    part.items().size() == 1 ? null : decodeExtract(part),
                    unpack(part.item(0)),
                    rowless));
  }

  private static Extract decodeExtract(Json part) {
    Extract extract = new Extract();
    part.item(1)
        .members()
        .forEach((name, value) -> extract.members().put(name, JsonReader.readValid(value.text())));
    extract.faults().addAll(part.item(2).map(Difference::decode));
    part.item(4).items().forEach(path -> extract.foundPaths().set(Integer.parseInt(path.text())));
    return part.item(3).is(Json.Type.NULL)
        ? extract
        : extract.giveUp(Difference.decode(part.item(3)));
  }

  private static String pack(List<Cell> cells) {
    return Base64.getEncoder().encodeToString(Packed.of(cells).toArray());
  }

  private static List<Cell> unpack(Json packed) {
    return Packed.readAll(Bytes.of(Base64.getDecoder().decode(packed.text())));
  }
}
