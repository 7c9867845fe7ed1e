package dev.hivecheck.core.check.pair;

import dev.hivecheck.compare.RowChecker;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.proof.KeyFilter;
import dev.hivecheck.core.proof.Proof;
import dev.hivecheck.core.proof.ProvedRows;
import dev.hivecheck.core.proof.Shipment;
import dev.hivecheck.core.proof.SqlDigest;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Proves what rows it can inside Hive, and judges the others as they stream to the client. {@code
 * row} is the key, and then the target.
 */
record SqlPairProbe(Comparison comparison, List<Column> row, String json, Method.BuiltIns method)
    implements ScanProbe {
  @Override
  public ScanProbe.Measurer addTo(ScanQuery query) {
    return new Suspects(query);
  }

  @Override
  public Set<String> names() {
    return comparison.names();
  }

  @Override
  public String rowsQuery(Table table, List<Probe> measured, Tally found) {
    Layers layers = new Layers(table.target().from(), false);
    Map<String, String> shown = PairCheck.shown(layers, row, json);
    String known =
        KeyFilter.of(table.key(), column -> layers.read(column.sql()), found)
            .map(keys -> "\nAND " + keys)
            .orElse("");
    return SUSPECTS + layers.show(shown, "NOT " + proof(layers).proved() + known);
  }

  private String text(Layers layers) {
    return layers.read("CAST(" + json + " AS STRING)");
  }

  private Proof proof(Layers layers) {
    List<String> targets =
        comparison.columns().stream().map(column -> layers.read(column.sql())).toList();
    return Proof.ofPair(layers, text(layers), targets, comparison, UnaryOperator.identity());
  }

  private final class Suspects implements ScanProbe.Measurer {
    private final RowChecker checker = new RowChecker(comparison.rule());
    private final Totals totals = new Totals();
    private final ProvedRows proved;
    private final Function<String, List<Cell>> shipped;
    private final int cells;
    private final int document;
    private long suspects;

    Suspects(ScanQuery query) {
      int keys = comparison.rule().keyCells();
      List<HiveType> types = row.stream().map(Column::type).toList();
      List<String> values = row.stream().map(column -> query.layers().read(column.sql())).toList();
      String text = text(query.layers());
      Proof proof = proof(query.layers());
      String key =
          SqlDigest.frame(
              IntStream.range(0, keys).mapToObj(i -> types.get(i).asText(values.get(i))).toList());
      Shipment shipment = new Shipment(types);
      proved = new ProvedRows(query, proof, proof.proved(), key);
      shipped = shipment.reader();
      cells = query.groupBy("if(" + proof.proved() + ", NULL, " + shipment.sql(values) + ")");
      // As bytes, since text would hide malformed UTF-8.
      document = query.groupBy("if(" + proof.proved() + ", NULL, CAST(" + text + " AS BINARY))");
      query.expectSuspects(method.maxSuspects());
    }

    @Override
    public void read(Row result, long rows) {
      if (result.isNull(cells)) {
        proved.addTo(totals, result, rows);
        return;
      }
      suspects += rows;
      Bytes packed = Packed.of(shipped.apply(result.text(cells)));
      byte[] bytes = result.bytes(document);
      totals.add(checker.check(packed, bytes, 0, bytes.length), checker.sample(packed), rows);
    }

    @Override
    public boolean overflowed() {
      return suspects > method.maxSuspects();
    }

    @Override
    public Measurement finish(long rows) {
      return comparison.measure(totals, suspects);
    }
  }
}
