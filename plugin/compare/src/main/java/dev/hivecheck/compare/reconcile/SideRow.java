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

  /** The values of {@code latest}. None for a row that takes no part in that. */
  final List<Cell> version;

  /** What the source's JSON gave. Null for a row of the target. */
  final @Nullable Extract extract;

  /** The target's values, or the source's copied columns. */
  final List<Cell> cells;

  /**
   * Whether this is a document or an element that makes no row, and is there only for its faults.
   */
  final boolean rowless;

  SideRow(List<Cell> key, List<Cell> version, @Nullable Extract extract, List<Cell> cells) {
    this(key, version, extract, cells, false);
  }

  private SideRow(
      List<Cell> key,
      List<Cell> version,
      @Nullable Extract extract,
      List<Cell> cells,
      boolean rowless) {
    this.key = key;
    this.version = version;
    this.extract = extract;
    this.cells = cells;
    this.rowless = rowless;
  }

  static SideRow rowless(List<Cell> key, Extract faults) {
    return new SideRow(key, Collections.emptyList(), faults, Collections.emptyList(), true);
  }

  /** Whether it is neither a row nor a fault. It only keeps the checks' rows in step. */
  boolean isVoid() {
    return rowless && extract != null && extract.faults().isEmpty();
  }

  /** The parts of one row, one for each check, as ASCII text, which Hive and Java sort alike. */
  static String encode(List<SideRow> parts) {
    return JsonWriter.write(
        Arrays.asList(
            pack(parts.get(0).key),
            parts.get(0).rowless,
            parts.stream()
                .map(
                    part ->
                        part.encodePart(
                            part.extract == null ? Collections.emptyMap() : part.extract.members()))
                .collect(Collectors.toList()),
            pack(parts.get(0).version)));
  }

  String encode() {
    return encode(Collections.singletonList(this));
  }

  /** Text that tells this row from others, if its JSON had these values. */
  String encodeWith(Map<String, Json> values) {
    return JsonWriter.write(Arrays.asList(pack(key), rowless, encodePart(values)));
  }

  /** Rows that differ only in the order of their entries get the same text. */
  private List<?> encodePart(Map<String, Json> values) {
    if (extract == null) {
      return Collections.singletonList(pack(cells));
    }
    Map<String, String> members = new TreeMap<>();
    values.forEach(
        (name, value) ->
            members.put(
                name, value.is(Json.Type.STRING) ? JsonWriter.write(value.text()) : value.text()));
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
    List<Cell> version = unpack(row.item(3));
    boolean rowless = Boolean.parseBoolean(row.item(1).text());
    return row.item(2)
        .map(
            part ->
                new SideRow(
                    key,
                    version,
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
