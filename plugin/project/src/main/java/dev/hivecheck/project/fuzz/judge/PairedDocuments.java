package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.scan.RowChecker;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.project.fuzz.document.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares each row of one table with the JSON beside it. */
final class PairedDocuments {
  private PairedDocuments() {}

  /**
   * Each check's totals for each document; and under no document, for the rows whose own is not
   * known.
   */
  static Map<Optional<Document>, List<Totals>> compare(
      List<PairCheck> checks, Owners owners, TableRows.Reader reader) {
    RowSource table = checks.get(0).table().target();
    TableRows rows =
        new TableRows(
            table,
            Stream.concat(
                checks.stream().map(PairCheck::json),
                checks.stream().flatMap(check -> check.columns().stream()).map(table::value)),
            reader);
    List<RowChecker> checkers = checks.stream().map(check -> new RowChecker(check.rule())).toList();
    Map<Optional<Document>, List<Totals>> totals = new HashMap<>();
    for (List<Cell> row : rows.all()) {
      List<Totals> own =
          totals.computeIfAbsent(
              owners.of(row), unused -> checks.stream().map(check -> new Totals()).toList());
      for (int i = 0; i < checks.size(); i++) {
        Bytes packed =
            Packed.of(rows.cells(row, checks.get(i).columns().stream().map(table::value)));
        byte[] json = rows.document(row, Optional.of(checks.get(i).json()));
        own.get(i)
            .add(
                checkers.get(i).check(packed, json, 0, json.length),
                checkers.get(i).sample(packed),
                1);
      }
    }
    return totals;
  }
}
