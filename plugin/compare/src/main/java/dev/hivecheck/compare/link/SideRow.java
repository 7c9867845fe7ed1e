package dev.hivecheck.compare.link;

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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row of either table, reduced to what one check compares. */
public final class SideRow {
  final List<Cell> key;

  /** What the source's JSON gave. Null for a row of the target. */
  final @Nullable Extract extract;

  /** The target's values, or the source's copied columns. */
  final List<Cell> cells;

  SideRow(List<Cell> key, @Nullable Extract extract, List<Cell> cells) {
    this.key = key;
    this.extract = extract;
    this.cells = cells;
  }

  /**
   * ASCII, so that Hive and Java sort it alike. Keys that are equal by value have the same text.
   */
  String keyText() {
    return JsonWriter.write(
        key.stream()
            .map(cell -> cell.isNull() ? null : cell.exactText())
            .collect(Collectors.toList()));
  }

  /** ASCII too. Rows that differ only in the order of their entries get the same text. */
  String encode() {
    String packed = Base64.getEncoder().encodeToString(Packed.of(cells).toArray());
    if (extract == null) {
      return JsonWriter.write(Arrays.asList(keyText(), packed));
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
    return JsonWriter.write(
        Arrays.asList(
            keyText(),
            packed,
            members,
            extract.faults().stream().map(Difference::encode).collect(Collectors.toList()),
            unreadable == null ? null : unreadable.encode(),
            extract.foundPaths().stream().boxed().collect(Collectors.toList())));
  }

  static SideRow decode(String encoded) {
    Json row = JsonReader.readValid(encoded);
    List<Cell> key =
        JsonReader.readValid(row.item(0).text()).map(part -> Cell.string(part.textOrNull()));
    List<Cell> cells = Packed.readAll(Bytes.of(Base64.getDecoder().decode(row.item(1).text())));
    if (row.items().size() == 2) {
      return new SideRow(key, null, cells);
    }
    Extract extract = new Extract();
    row.item(2)
        .members()
        .forEach((name, value) -> extract.members().put(name, JsonReader.readValid(value.text())));
    extract.faults().addAll(row.item(3).map(Difference::decode));
    row.item(5).items().forEach(path -> extract.foundPaths().set(Integer.parseInt(path.text())));
    return new SideRow(
        key,
        row.item(4).is(Json.Type.NULL) ? extract : extract.giveUp(Difference.decode(row.item(4))),
        cells);
  }
}
