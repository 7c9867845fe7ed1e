package dev.hivecheck.core.check.pair;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.scan.FunctionTotals;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Column;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares a pair inside Hive. {@code row} is the key, and then the target. */
record UdfPairProbe(Comparison comparison, List<Column> row, String json, Method.Udf udf)
    implements ScanProbe {
  @Override
  public ScanProbe.Measurer addTo(ScanQuery query) {
    return new Compared(query);
  }

  @Override
  public Set<String> names() {
    return comparison.names();
  }

  @Override
  public String rowsQuery(Table table, List<Probe> measured, Tally found) {
    Layers layers = table.target().layers(udf);
    Map<String, String> shown = PairCheck.shown(layers, row, json);
    String compared =
        layers.read(udf.compare(cells(), Optional.of(json), comparison.rule().encode()));
    return layers.show(shown, compared + ".sample <> ''");
  }

  private List<String> cells() {
    return row.stream().map(Column::value).toList();
  }

  private final class Compared extends FunctionTotals implements ScanProbe.Measurer {
    Compared(ScanQuery query) {
      super(query, udf, cells(), Optional.of(json), comparison.rule().encode());
    }

    @Override
    public Measurement finish(long rows) {
      return comparison.measure(totals(), 0);
    }
  }
}
