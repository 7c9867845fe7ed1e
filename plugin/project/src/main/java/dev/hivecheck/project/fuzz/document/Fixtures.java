package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the fed table holds after a spec's own setup.
 *
 * @param rows each as an object of its columns
 * @param taken the documents that the job's checks were seen to read
 */
public record Fixtures(List<Json> rows, Set<String> taken) {
  public static Fixtures of(Schema table, List<List<Cell>> rows, Set<String> taken) {
    return new Fixtures(
        rows.stream()
            .map(
                cells -> {
                  Map<String, @Nullable Object> row = new LinkedHashMap<>();
                  for (int i = 0; i < cells.size(); i++) {
                    Column column = table.columns().get(i);
                    row.put(
                        column.name(),
                        column.type().flatten().anyMatch(DataType::isOpaque)
                            ? null
                            : asJson(cells.get(i)));
                  }
                  return JsonReader.readValid(JsonWriter.write(row));
                })
            .toList(),
        taken);
  }

  private static @Nullable Object asJson(Cell cell) {
    return switch (cell.type()) {
      case NULL -> null;
      case ARRAY -> cell.parts().stream().<@Nullable Object>map(Fixtures::asJson).toList();
      case MAP, STRUCT -> {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        IntStream.range(0, cell.entryCount())
            .forEach(i -> members.put(cell.key(i).text(), asJson(cell.value(i))));
        yield members;
      }
      case STRING, DATE, TIMESTAMP -> cell.text();
      default -> JsonReader.readOrNull(cell.text());
    };
  }

  boolean isTaken(Json row) {
    return row.members().values().stream().anyMatch(value -> taken.contains(value.text()));
  }
}
