package dev.hivecheck.core.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.hive.Catalog;
import dev.hivecheck.core.hive.HiveFailure;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.proof.Shipment;
import dev.hivecheck.core.proof.UnfaithfulValue;
import dev.hivecheck.core.server.SafeSettings;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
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
import java.util.function.Function;

/** Proposes checks from a sample of each table's newest partition. */
public record FromDatabase(Session session, Console console) {
  private static final int SAMPLE_ROWS = 200;

  public Draft draft(String database) {
    Draft draft = new Draft();
    Catalog catalog = new Catalog(session);
    // A sample must not meet the vectorised Parquet reader either; where this is refused, it only
    // guides a guess.
    SafeSettings.apply(session);
    for (String name : catalog.tables(Optional.of(database))) {
      TableName table = new TableName(Optional.of(database.toLowerCase(Locale.ROOT)), name);
      try {
        propose(catalog.describe(table), draft);
      } catch (HivecheckException e) {
        HiveFailure.rethrowIfDisconnected(e);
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
                    !column.partition()
                        && column
                            .type()
                            .flatten()
                            .allMatch(
                                type ->
                                    !(type instanceof HiveType.Scalar scalar)
                                        || scalar.cellType().isPresent()))
            .toList();
    if (columns.size() < 2
        || columns.stream().noneMatch(column -> column.type().is(CellType.STRING))) {
      return;
    }
    Optional<Column> partition = schema.columns().stream().filter(Column::partition).findFirst();
    Optional<String> newest = partition.flatMap(column -> newest(schema.table(), column));
    if (partition.isPresent() && newest.isEmpty()) {
      return;
    }
    Sampled sample =
        sample(
            schema.table(),
            columns,
            newest
                .map(
                    value -> " WHERE " + partition.orElseThrow().sql() + " = " + Sql.literal(value))
                .orElse(""));
    List<Sampled.Match> matches = sample.matches();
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
    for (Sampled.Match match : matches) {
      if (match.target().type() instanceof HiveType.MapOf
          || match.target().type() instanceof HiveType.Struct) {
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
  private Optional<String> newest(TableName table, Column column) {
    Comparator<String> order =
        Comparator.comparingInt((String value) -> value.matches("[0-9]+") ? value.length() : 0)
            .thenComparing(Comparator.naturalOrder());
    return session.command("SHOW PARTITIONS " + table.sql()).stream()
        .map(row -> row.text(0).split("/", -1)[0].substring(column.name().length() + 1))
        .map(value -> java.net.URLDecoder.decode(value.replace("+", "%2B"), UTF_8))
        .filter(value -> !value.equals("__HIVE_DEFAULT_PARTITION__"))
        .max(order);
  }

  private Sampled sample(TableName table, List<Column> columns, String where) {
    Shipment shipment = new Shipment(columns.stream().map(Column::type).toList());
    Function<String, List<Cell>> reader = shipment.reader();
    List<List<Cell>> rows = new ArrayList<>();
    for (Row row :
        session
            .workingOn(table.toString())
            .list(
                "SELECT "
                    + shipment.sql(columns.stream().map(Column::sql).toList())
                    + " FROM "
                    + table.sql()
                    + where
                    + " LIMIT "
                    + SAMPLE_ROWS)) {
      try {
        rows.add(reader.apply(row.text(0)));
      } catch (UnfaithfulValue oneRowLess) {
        // The other rows make the sample.
      }
    }
    return new Sampled(columns, rows);
  }
}
