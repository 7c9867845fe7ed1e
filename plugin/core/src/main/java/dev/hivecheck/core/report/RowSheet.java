package dev.hivecheck.core.report;

import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.core.result.DifferingRow;
import dev.hivecheck.core.result.Evidence;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * A check's differing rows as a spreadsheet, with a line for each difference. It is no CSV file, in
 * which a spreadsheet would run {@code =1+1}, and drop digits from {@code 007} and from long ids.
 */
final class RowSheet {
  /** Excel reads {@code _x0041_} as "A", unless its first character is written in that way too. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{1,4}_)");

  private static final String TEXT_FORMAT = "@";
  private static final int WIDEST = 60;

  /** A column's heading, and its text for a difference. */
  private record Field(
      String heading, BiFunction<DifferingRow, DifferingRow.Fault, Optional<String>> text) {}

  private RowSheet() {}

  static byte[] render(List<DifferingRow> rows) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "hivecheck", null)) {
      Worksheet sheet = book.newWorksheet("Differing rows");
      List<Field> fields = fields(rows.get(0).key().keySet());
      IntStream.range(0, fields.size())
          .forEach(column -> fill(sheet, column, fields.get(column), rows));
      sheet.freezePane(0, 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static List<Field> fields(Set<String> key) {
    List<Field> fields = new ArrayList<>();
    key.forEach(
        name ->
            fields.add(
                new Field(
                    name,
                    (row, fault) -> Optional.of(requireNonNullElse(row.key().get(name), "NULL")))));
    fields.add(new Field("Kind", (row, fault) -> Optional.of(fault.kind().toString())));
    fields.add(new Field("Entry", (row, fault) -> fault.entry()));
    fields.addAll(side("Expected", Evidence.Example::expected));
    fields.addAll(side("Actual", Evidence.Example::actual));
    fields.addAll(side("JSON", Evidence.Example::original));
    fields.add(new Field("Note", (row, fault) -> fault.values().detail()));
    fields.add(new Field("Rows", (row, fault) -> Optional.of(String.valueOf(row.times()))));
    return fields;
  }

  /** The type tells NULL from "NULL", and no value from "". */
  private static List<Field> side(
      String heading, Function<Evidence.Example, Optional<Evidence.Shown>> value) {
    return List.of(
        new Field(
            heading, (row, fault) -> value.apply(fault.values()).map(Evidence.Shown::display)),
        new Field(
            heading + " type",
            (row, fault) -> value.apply(fault.values()).map(Evidence.Shown::type)));
  }

  private static void fill(Worksheet sheet, int column, Field field, List<DifferingRow> rows) {
    List<String> texts =
        Stream.concat(
                Stream.of(field.heading()),
                rows.stream()
                    .flatMap(
                        row ->
                            row.faults().stream()
                                .map(fault -> field.text().apply(row, fault).orElse(""))))
            .map(MarkedValue::visible)
            .toList();
    for (int line = 0; line < texts.size(); line++) {
      sheet.value(line, column, ESCAPE.matcher(texts.get(line)).replaceAll("_x005F_"));
    }
    // So that a cell is still text once it has been edited.
    sheet.range(0, column, texts.size() - 1, column).style().format(TEXT_FORMAT).set();
    sheet.style(0, column).bold().set();
    sheet.width(
        column, 2 + Math.min(WIDEST, texts.stream().mapToInt(String::length).max().orElse(0)));
  }
}
