package dev.hivecheck.core.method.sql;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.scan.RowChecker;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.engine.Document;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.method.Accumulator;
import dev.hivecheck.core.method.DifferingRows;
import dev.hivecheck.core.method.Measurements;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Query;
import dev.hivecheck.core.sql.Select;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One pair's part of a scan. The rows that are proved make one group of the result; each suspect
 * makes its own, and is judged as it arrives.
 */
final class PairScan {
  private final PairCheck check;
  private final long maxSuspects;

  private final ProvedRows proved;

  /** Of a suspect; NULL in the group of proved rows. */
  private final SentValues cells;

  private final Output<byte[]> document;

  PairScan(PairCheck check, Select scan, Proofs proofs, long maxSuspects) {
    this.check = check;
    this.maxSuspects = maxSuspects;
    Layers layers = scan.layers();
    List<DataType> types = check.columns().stream().map(Column::type).toList();
    List<String> values =
        check.columns().stream().map(column -> layers.read(column.sql())).toList();
    String json = json(check, layers);
    Proof proof = proof(check, layers, proofs);
    String key =
        Sql.frame(
            IntStream.range(0, check.table().key().size())
                .mapToObj(i -> layers.dialect().text(values.get(i), types.get(i)))
                .toList());

    proved = ProvedRows.addTo(scan, proof, proof.proved(), key);
    cells = SentValues.addTo(scan, "suspect", proofs.codec(types), values, "NOT " + proof.proved());
    document = SentDocuments.text(scan, json, "NOT " + proof.proved());
    scan.allowGroups(maxSuspects);
  }

  /**
   * A query for a person: the suspects, narrowed to the keys that were {@code found} where that can
   * be done.
   */
  static String listSuspects(PairCheck check, Proofs proofs, Tally found) {
    RowSource rows = check.table().target();
    // In a scan, it is the suspects' struct that keeps the proof in row mode.
    Layers layers = new Layers(rows.dialect(), rows.from(), rows.precautions().inRowMode());
    Map<String, String> shown = DifferingRows.shown(check, layers);
    String known =
        KeyFilter.of(check.table(), column -> layers.read(column.sql()), found.listed().keys())
            .map(keys -> "\nAND " + keys)
            .orElse("");
    return layers.show(
        shown, "NOT " + layers.untraceable(proof(check, layers, proofs).proved()) + known);
  }

  private static String json(PairCheck check, Layers layers) {
    return layers.read("CAST(" + check.json() + " AS STRING)");
  }

  private static Proof proof(PairCheck check, Layers layers, Proofs proofs) {
    List<String> targets =
        check.comparison().columns().stream().map(column -> layers.read(column.sql())).toList();
    return proofs.ofJson(
        layers, Document.of(json(check, layers), List.of()), targets, check.comparison());
  }

  Accumulator<Measurement> start() {
    return new Suspects();
  }

  private final class Suspects implements Accumulator<Measurement> {
    private final RowChecker checker = new RowChecker(check.rule());
    private final Totals totals = new Totals();
    private long count;

    @Override
    public void add(Query.Result result, long rows) {
      Optional<List<Cell>> suspect = cells.read(result);
      if (suspect.isEmpty()) {
        proved.read(result, rows, totals);
        return;
      }
      count += rows;
      Bytes packed = Packed.of(suspect.get());
      byte[] json = result.get(document);
      totals.add(checker.check(packed, json, 0, json.length), checker.sample(packed), rows);
    }

    @Override
    public boolean overflowed() {
      return count > maxSuspects;
    }

    @Override
    public Measurement finish(long rows) {
      return Measurements.of(check.comparison(), totals, count);
    }
  }
}
