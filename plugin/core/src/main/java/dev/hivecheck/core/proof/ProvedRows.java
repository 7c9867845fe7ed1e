package dev.hivecheck.core.proof;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Adds up, inside Hive, the rows that a proof holds for. */
public final class ProvedRows {
  private final int entries;
  private final int digest;
  private final List<Integer> found;

  /** {@code counted} is the condition under which a row counts, and {@code key} its key as text. */
  public ProvedRows(ScanQuery query, Proof proof, String counted, String key) {
    Function<String, Integer> sum = number -> query.sum("if(" + counted + ", " + number + ", 0L)");
    entries = sum.apply(proof.entries());
    digest = sum.apply(SqlDigest.of(Sql.call("concat", key, proof.content())));
    found =
        proof.found().stream()
            .map(condition -> sum.apply("if(" + condition + ", 1L, 0L)"))
            .toList();
  }

  /** Takes a result row that stands for this many proved rows. */
  public void addTo(Totals totals, Row row, long rows) {
    totals.add(rows, row.sum(entries), row.sum(digest), row.sum(digest));
    IntStream.range(0, found.size())
        .filter(path -> row.sum(found.get(path)) > 0)
        .forEach(totals.tally()::markFound);
  }
}
