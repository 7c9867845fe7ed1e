package dev.hivecheck.core.method.sql;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.core.engine.RowCodec;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Query;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The output that carries one side's columns of a suspect, for all checks. It is NULL where that
 * side has no row to send.
 */
record SentRow(List<Column> columns, RowCodec codec, Output<Optional<String>> output) {
  static SentRow addTo(Select select, JoinSides sides, SourceCheck.Side side, String condition) {
    List<Column> columns = sides.columns(side);
    RowCodec codec = sides.proofs().codec(columns.stream().map(Column::type).toList());
    String encoded =
        codec.encode(
            columns.stream().map(column -> sides.column(side, column, select.layers())).toList());
    return new SentRow(
        columns,
        codec,
        select.streamBy(
            side.name().toLowerCase(Locale.ROOT),
            Output.OPTIONAL_TEXT,
            "if(" + condition + ", " + encoded + ", NULL)"));
  }

  Optional<List<Cell>> read(Query.Result result) {
    return result.get(output).map(codec::decode);
  }

  /** The cells that one check wants, out of all that were read. */
  List<Cell> pick(List<Column> wanted, List<Cell> all) {
    return wanted.stream().map(column -> all.get(columns.indexOf(column))).toList();
  }
}
