package dev.hivecheck.project.fuzz.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.core.plan.RowSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All the rows of a small table, each with the values that some checks read. */
public final class TableRows {
  /** Runs a query. */
  public interface Reader {
    List<List<Cell>> read(List<String> values, String from);
  }

  private final Map<String, Integer> places = new LinkedHashMap<>();
  private final List<List<Cell>> rows;

  /** {@code values} is SQL over {@code table}. */
  TableRows(RowSource table, Stream<String> values, Reader reader) {
    // A row with no value is still a row.
    Stream.concat(values, Stream.of("0"))
        .forEach(value -> places.putIfAbsent(value, places.size()));
    this.rows = reader.read(List.copyOf(places.keySet()), table.from());
  }

  List<List<Cell>> all() {
    return rows;
  }

  List<Cell> cells(List<Cell> row, Stream<String> values) {
    return values.map(value -> row.get(requireNonNull(places.get(value)))).toList();
  }

  /** A NULL document, or none, is an empty one. */
  byte[] document(List<Cell> row, Optional<String> json) {
    return cells(row, json.stream()).stream().map(Cell::text).collect(joining()).getBytes(UTF_8);
  }
}
