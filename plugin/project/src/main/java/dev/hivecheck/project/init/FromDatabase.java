package dev.hivecheck.project.init;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.AmbiguousValueException;
import dev.hivecheck.core.engine.Catalog;
import dev.hivecheck.core.engine.Engine;
import dev.hivecheck.core.engine.EngineException;
import dev.hivecheck.core.engine.RowCodec;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Row;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Proposes checks from a sample of each table's newest partition. */
public record FromDatabase(Engine engine, Session session, Console console) {
  private static final int SAMPLE_ROWS = 200;

  public Draft draft(String database) {
    Draft draft = new Draft();
    Catalog catalog = engine.catalog(session);
    // A sample only guides a guess, so it needs no precaution beyond the session's own.
    engine.prepare(session);
    for (String name : catalog.tables(Optional.of(database))) {
      TableName table = new TableName(Optional.of(database.toLowerCase(Locale.ROOT)), name);
      try {
        propose(catalog.describe(table), draft);
      } catch (HivecheckException e) {
        EngineException.rethrowIfDisconnected(e);
        console.say(Console.Level.WARN, "Passed over " + table + ": " + e.getMessage());
      }
    }
    return draft;
  }

  private void propose(Schema schema, Draft draft) {
    List<Column> columns =
        schema.columns().stream()
            .filter(
                column ->
                    !column.partition() && column.type().flatten().noneMatch(DataType::isOpaque))
            .toList();
    if (columns.size() < 2
        || columns.stream().noneMatch(column -> column.type().is(CellType.STRING))) {
      return;
    }
    Optional<Column> partition = schema.columns().stream().filter(Column::partition).findFirst();
    Optional<String> newest = partition.flatMap(column -> newest(schema.table()));
    if (partition.isPresent() && newest.isEmpty()) {
      return;
    }
    TableSample sample =
        sample(
            schema.table(),
            columns,
            newest
                .map(
                    value -> " WHERE " + partition.orElseThrow().sql() + " = " + Sql.literal(value))
                .orElse(""));
    List<TableSample.Match> matches = sample.matches();
    if (matches.isEmpty()) {
      return;
    }
    List<String> lines =
        new ArrayList<>(List.of("table: " + Draft.scalar(schema.table().toString())));
    partition.ifPresent(
        column -> {
          draft.variable(column.name(), newest);
          lines.add(Draft.partition(column.name()));
        });
    lines.add(
        sample
            .key()
            .map(key -> "key: " + Draft.list(List.of(key.name())))
            .orElse("# key: [...]  # names the rows in evidence"));
    lines.add("pairs:");
    Map<String, Map<String, String>> spread = new LinkedHashMap<>();
    for (TableSample.Match match : matches) {
      if (match.target().type() instanceof DataType.MapOf
          || match.target().type() instanceof DataType.Struct) {
        lines.add(
            Draft.map(
                Optional.of(match.json().name()), match.path().toString(), match.target().name()));
      } else {
        spread
            .computeIfAbsent(match.json().name(), json -> new LinkedHashMap<>())
            .put(match.target().name(), match.path().toString());
      }
    }
    spread.forEach(
        (json, paths) -> lines.addAll(Draft.columns(json + " columns", Optional.of(json), paths)));
    draft.table(
        "From "
            + Words.count(sample.rows().size(), "row")
            + newest.map(value -> " of the partition " + value).orElse("")
            + ".",
        lines);
  }

  /** The greatest value of the first partition column. */
  private Optional<String> newest(TableName table) {
    Comparator<String> order =
        Comparator.comparingInt((String value) -> value.matches("[0-9]+") ? value.length() : 0)
            .thenComparing(Comparator.naturalOrder());
    return engine.catalog(session).partitionValues(table).stream().max(order);
  }

  private TableSample sample(TableName table, List<Column> columns, String where) {
    RowCodec codec = engine.proofs().codec(columns.stream().map(Column::type).toList());
    List<List<Cell>> rows = new ArrayList<>();
    for (Row row :
        session
            .workingOn(table.toString())
            .list(
                "SELECT "
                    + codec.encode(columns.stream().map(Column::sql).toList())
                    + " FROM "
                    + table.sql()
                    + where
                    + " LIMIT "
                    + SAMPLE_ROWS)) {
      try {
        rows.add(codec.decode(row.text(0)));
      } catch (AmbiguousValueException oneRowLess) {
        // The other rows make the sample.
      }
    }
    return new TableSample(columns, rows);
  }
}
