package dev.hivecheck.core.setup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.sql.Column;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Reads a fixture's rows, one at a time. */
final class Fixture {
  /** An empty field is NULL, and {@code ""} is the empty string. */
  private static final CSVFormat CSV =
      CSVFormat.RFC4180.builder().setNullString("").setQuoteMode(QuoteMode.ALL_NON_NULL).get();

  private final FixtureFile file;
  private final String name;
  private final List<Column> columns;
  private final Map<String, Integer> indexByName = new HashMap<>();

  /** {@code columns} are those that the file may fill. */
  Fixture(FixtureFile file, List<Column> columns) {
    this.file = file;
    this.name = file.name();
    this.columns = columns;
    IntStream.range(0, columns.size()).forEach(i -> indexByName.put(columns.get(i).name(), i));
  }

  void read(Consumer<FixtureRows.Line> rows) {
    requireRows();
    switch (file.ending()) {
      case "csv" -> file.read(text -> csv(text, rows));
      case "jsonl", "ndjson", "json" -> json(file.json(), rows);
      default -> each(file.lines(), wholeLine(), rows);
    }
  }

  /** Each record whole, on one line, whether or not it is valid JSON. */
  void documents(Consumer<String> documents) {
    requireRows();
    file.json().forEach(record -> documents.accept(record.text()));
  }

  private void requireRows() {
    if (file.isBlank()) {
      throw new HivecheckException(
          name + ": the file is empty; fill it, or remove it from \"setup\"");
    }
  }

  private void json(FixtureFile.Records records, Consumer<FixtureRows.Line> rows) {
    boolean raw = isRawTable() && !records.allMatch(this::namesItsColumn);
    each(records, raw ? wholeLine() : this::jsonLine, rows);
  }

  private List<Column> stored() {
    return columns.stream().filter(column -> !column.partition()).toList();
  }

  private boolean isRawTable() {
    return stored().size() == 1 && stored().get(0).type().is(CellType.STRING);
  }

  /** Whether a record is an object with that one column, rather than a document for it to hold. */
  private boolean namesItsColumn(FixtureFile.Item record) {
    Json json = JsonReader.readOrNull(record.text());
    return json != null
        && !json.members().isEmpty()
        && json.members().keySet().stream().allMatch(key -> find(key).isPresent());
  }

  private Function<String, Map<String, Json>> wholeLine() {
    if (stored().size() != 1) {
      throw new HivecheckException(
          name
              + ": this file would go in line by line, but the table has "
              + stored().size()
              + " columns; use .jsonl or .csv with a header");
    }
    String column = stored().get(0).name();
    return line -> Map.of(column, Json.scalar(Json.Type.STRING, line));
  }

  private void each(
      FixtureFile.Records records,
      Function<String, Map<String, Json>> fields,
      Consumer<FixtureRows.Line> rows) {
    records.forEach(record -> rows.accept(line(record.line(), () -> fields.apply(record.text()))));
  }

  private Map<String, Json> jsonLine(String line) {
    try {
      Json object = JsonReader.read(line);
      if (!object.is(Json.Type.OBJECT) || !object.conflictingKeys().isEmpty()) {
        throw new IllegalArgumentException(
            object.is(Json.Type.OBJECT)
                ? "the key " + Words.list(object.conflictingKeys()) + " is repeated"
                : "write one JSON object a line");
      }
      return object.members();
    } catch (InvalidJsonException e) {
      throw new IllegalArgumentException(
          "the line is not JSON (" + e.reason() + "); write one JSON object a line");
    }
  }

  private boolean csv(Reader text, Consumer<FixtureRows.Line> rows) throws IOException {
    List<String> header = new ArrayList<>();
    try (CSVParser parser = CSV.parse(text)) {
      Iterator<CSVRecord> records = parser.iterator();
      for (int number = 1;
          hasNext(records, number);
          number = (int) parser.getCurrentLineNumber() + 1) {
        CSVRecord record = records.next();
        if (header.isEmpty() && !isBlank(record)) {
          header.addAll(header(record, number));
        } else if (!isBlank(record)) {
          rows.accept(line(number, () -> csvFields(header, record)));
        }
      }
    }
    return true;
  }

  /** Reads the record that starts on this line. */
  private boolean hasNext(Iterator<CSVRecord> records, int number) throws IOException {
    try {
      return records.hasNext();
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw requireNonNull(e.getCause());
      }
      throw new HivecheckException(
          new Location(name, number, 0),
          "not valid CSV; put a field that holds a quote in quotes, and double that quote");
    } catch (OutOfMemoryError e) {
      // After a quote that is never closed, all the rest of the file is one field.
      throw new HivecheckException(
          new Location(name, number, 0),
          "this row does not fit in memory; close its quote, or give Maven more, as with"
              + " MAVEN_OPTS=-Xmx2g");
    }
  }

  /** A blank line, or the row of commas that a spreadsheet saves for an empty row. */
  private static boolean isBlank(CSVRecord record) {
    return record.stream()
        .allMatch(
            field -> field == null || (record.size() == 1 && !field.isEmpty() && field.isBlank()));
  }

  private List<String> header(CSVRecord record, int number) {
    List<String> names = record.stream().map(field -> field == null ? "" : field.strip()).toList();
    Location at = new Location(name, number, 0);
    if (names.size() == 1 && names.get(0).matches(".*[;\t|].*")) {
      throw new HivecheckException(
          at, "the header's names are not separated by commas; save the file with commas");
    }
    if (record.size() > 1
        && record.stream().skip(1).allMatch(field -> field != null && field.startsWith(" "))) {
      throw new HivecheckException(
          at,
          "each comma has a space after it, which would become part of the values; remove those"
              + " spaces");
    }
    List<String> named = names.stream().filter(field -> !field.isEmpty()).toList();
    named.stream()
        .filter(field -> find(field).isEmpty())
        .findFirst()
        .ifPresent(
            field -> {
              throw new HivecheckException(
                  at, "the first line must be a header, but " + unknown(field));
            });
    if (named.stream().map(this::find).distinct().count() < named.size()) {
      throw new HivecheckException(at, "the header names a column twice");
    }
    return names;
  }

  private static Map<String, Json> csvFields(List<String> header, CSVRecord record) {
    if (record.size() != header.size()) {
      throw new IllegalArgumentException(
          "the line has "
              + Words.count(record.size(), "field")
              + ", and the header "
              + header.size()
              + "; put a field that holds a comma in quotes");
    }
    Map<String, Json> fields = new HashMap<>();
    for (int i = 0; i < header.size(); i++) {
      if (record.get(i) != null && !record.get(i).equals("\\N")) {
        fields.put(header.get(i), Json.scalar(Json.Type.STRING, record.get(i)));
      }
    }
    return fields;
  }

  private FixtureRows.Line line(int number, Supplier<Map<String, Json>> fields) {
    try {
      Json[] values = new Json[columns.size()];
      for (Map.Entry<String, Json> field : fields.get().entrySet()) {
        String key = field.getKey();
        int index = find(key).orElseThrow(() -> new IllegalArgumentException(unknown(key)));
        if (values[index] != null) {
          throw new IllegalArgumentException("the column " + key + " is given twice");
        }
        values[index] = field.getValue();
      }
      List<@Nullable Object> fitted = new ArrayList<>();
      for (int i = 0; i < values.length; i++) {
        fitted.add(Coercion.toColumn(requireNonNullElse(values[i], Json.NULL), columns.get(i)));
      }
      return new FixtureRows.Line(number, fitted);
    } catch (IllegalArgumentException e) {
      throw new HivecheckException(new Location(name, number, 0), String.valueOf(e.getMessage()));
    }
  }

  /** The index of the column that a key names. */
  private Optional<Integer> find(String key) {
    return Optional.ofNullable(indexByName.get(key.toLowerCase(Locale.ROOT)));
  }

  private String unknown(String key) {
    return "there is no column "
        + Words.quoted(key)
        + " to fill"
        + Words.didYouMean(key, columns.stream().map(Column::name).toList());
  }
}
