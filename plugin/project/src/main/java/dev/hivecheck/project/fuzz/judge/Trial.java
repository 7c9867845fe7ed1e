package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.project.fuzz.document.Document;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of running a job once, on some documents.
 *
 * @param rows for each document that has reached the checks, the rows that they compared
 * @param unexplained a fault that could be any document's: the job threw, or made a row that is
 *     nobody's
 * @param gaps the paths at which no row had a value
 */
public record Trial(
    Map<Document, Long> rows,
    Map<Document, Fault> faults,
    Optional<Fault> unexplained,
    List<String> gaps) {
  public static Trial failed(Fault fault) {
    return new Trial(Map.of(), Map.of(), Optional.of(fault), List.of());
  }

  /** For a document that was run by itself, any fault is its own. */
  public Optional<Fault> faultOfOnly(Document document) {
    return Optional.ofNullable(faults.get(document)).or(() -> unexplained);
  }
}
