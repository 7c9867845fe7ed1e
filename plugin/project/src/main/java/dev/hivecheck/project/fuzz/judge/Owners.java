package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.document.Serials;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which document a row was made of, even a row that the job has spoilt. */
final class Owners {
  /** Each document's whole text, and the numbers in it. What two documents share names neither. */
  private final Map<String, Optional<Document>> byMark = new HashMap<>();

  Owners(List<Document> documents) {
    for (Document document : documents) {
      Stream.concat(
              document.texts().stream(), document.lines().stream().flatMap(Serials::numbersIn))
          .distinct()
          .forEach(
              mark ->
                  byMark.merge(mark, Optional.of(document), (one, another) -> Optional.empty()));
    }
  }

  Optional<Document> of(List<Cell> row) {
    List<String> texts = row.stream().map(Cell::text).toList();
    return Stream.concat(texts.stream(), texts.stream().flatMap(Serials::numbersIn))
        .flatMap(mark -> byMark.getOrDefault(mark, Optional.empty()).stream())
        .findFirst();
  }
}
