package dev.hivecheck.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** Reads a spreadsheet of differing rows. */
final class Sheet {
  private Sheet() {}

  /** Each line's cells under some headings, joined by "|". Every cell of the file must be text. */
  static List<String> lines(Path file, String... headings) {
    try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
      List<Row> rows = book.getFirstSheet().read();
      rows.forEach(
          row ->
              assertThat(row)
                  .allMatch(
                      cell -> cell.getType() == CellType.STRING && cell.getFormula() == null));
      List<String> first = rows.get(0).stream().map(cell -> cell.getText()).toList();
      return rows.stream()
          .skip(1)
          .map(
              row ->
                  Stream.of(headings)
                      .map(heading -> row.getCellText(first.indexOf(heading)))
                      .collect(joining("|")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
