package dev.hivecheck.core.method;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.RowList;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.ScanCheck;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the rows that break a rule or repeat a key. Their scan only counts them, so this is a query
 * of its own.
 */
public record FaultListing(String sql, Function<List<Cell>, Difference> fault) {

  /** Nothing for a check whose own queries list its rows. */
  public static Optional<FaultListing> of(PlannedCheck check) {
    Layers layers = check.table().target().layers();
    if (check instanceof ScanCheck.Rule rule) {
      List<Column> named = columnsIn(rule);
      List<String> values =
          named.stream()
              .map(
                  column ->
                      "substr(%s, 1, %d)"
                          .formatted(
                              layers.dialect().text(column.sql(), column.type()),
                              Excerpt.MAX_CHARACTERS))
              .toList();
      String broken = layers.read(rule.isBroken());
      return Optional.of(
          new FaultListing(
              query(check, layers, values, broken, "count(*)"),
              cells ->
                  Difference.inRow(
                      Kind.BROKEN_RULE, null, describe(named, cells), FaultyRows.BROKEN)));
    }
    return Optional.of(check)
        .filter(ScanCheck.Unique.class::isInstance)
        .map(
            unique ->
                new FaultListing(
                    query(unique, layers, List.of(), "true", "count(*) - 1"),
                    cells ->
                        Difference.inRow(Kind.DUPLICATE_ROW, null, null, FaultyRows.DUPLICATE)));
  }

  private static String query(
      PlannedCheck check, Layers layers, List<String> values, String condition, String times) {
    String key = layers.read(FaultyRows.keyText(check.table()));
    String shown = layers.read(HexTexts.of(values));
    String groups = Stream.of(key, shown).distinct().collect(joining(", "));
    return Sql.select(List.of(key + " AS row_key", shown + " AS shown", times + " AS times"))
        + layers.from()
        + " AND %s\nGROUP BY %s\nHAVING %s > 0\nLIMIT %d"
            .formatted(condition, groups, times, RowList.MAX_ROWS);
  }

  /** Those with single values that the rule seems to name. One too many does no harm. */
  private static List<Column> columnsIn(ScanCheck.Rule rule) {
    return Pattern.compile("[^\\p{L}\\p{N}_]+")
        .splitAsStream(Token.outline(rule.expect()))
        .distinct()
        .flatMap(word -> rule.table().target().schema().find(word).stream())
        .filter(Column::hasSingleValues)
        .toList();
  }

  private static @Nullable Excerpt describe(List<Column> columns, List<Cell> values) {
    return columns.isEmpty()
        ? null
        : Excerpt.of(
            "row",
            IntStream.range(0, columns.size())
                .mapToObj(i -> columns.get(i).name() + "=" + literal(columns.get(i), values.get(i)))
                .collect(joining(", ")),
            0);
  }

  private static String literal(Column column, Cell text) {
    if (text.isNull()) {
      return "NULL";
    }
    return column.type().cellType() == CellType.STRING ? text.literal() : text.text();
  }

  public void run(Queries server, RowList into) {
    server
        .list(sql)
        .forEach(
            row ->
                into.add(
                    Sample.of(
                        HexTexts.read(row.text(0)),
                        List.of(fault.apply(HexTexts.read(row.text(1))))),
                    row.number(2)));
  }
}
