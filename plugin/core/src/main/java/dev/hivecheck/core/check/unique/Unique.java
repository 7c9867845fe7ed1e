package dev.hivecheck.core.check.unique;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.CheckKind;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.scan.RowCount;
import dev.hivecheck.core.scan.Scan;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.yaml.Value;
import java.util.List;

/** Reads {@code unique}. Each row after the first with its key is a {@code duplicate-row}. */
public final class Unique implements CheckKind {
  @Override
  public String key() {
    return "unique";
  }

  @Override
  public List<Check> read(Value value, TableEntry entry, Variables variables) {
    if (!value.isTrue()) {
      return List.of();
    }
    if (entry.key().isEmpty()) {
      value.mistake(
          "\"unique\" needs the table's \"key\"; add it with the columns that name a row");
    }
    return List.of(new UniqueKey(Heading.of(entry, key(), value.at(), entry.leniency())));
  }

  /**
   * It is its own surveyor: grouping by the key shuffles every row, which the shared scan must not.
   */
  private record UniqueKey(Heading heading) implements Check, Surveyor {
    @Override
    public Probe plan(Table table) {
      return new Grouping(this, table.key(), heading.allows(Kind.DUPLICATE_ROW));
    }

    @Override
    public List<String> queries(Table table, List<Probe> probes) {
      return Scan.SURVEYOR.queries(table, probes);
    }

    @Override
    public List<Measurement> measure(Table table, List<Probe> probes, Queries hive) {
      return Scan.SURVEYOR.measure(table, probes, hive);
    }
  }

  private record Grouping(Surveyor surveyor, List<Column> key, boolean allowed)
      implements ScanProbe {
    @Override
    public ScanProbe.Measurer addTo(ScanQuery query) {
      String sample =
          "if("
              + ScanQuery.GROUP_SIZE
              + " > 1, "
              + query.foldBy(query.layers().read(RowCount.keyText(key)))
              + ", NULL)";
      return new RowCount(
          Difference.inRow(Kind.DUPLICATE_ROW, null, null, "another row has this key"),
          query.total(allowed ? "sum(0L)" : "sum(" + ScanQuery.GROUP_SIZE + " - 1)"),
          List.of(query.total("min(" + sample + ")"), query.total("max(" + sample + ")")));
    }

    @Override
    public String rowsQuery(Table table, List<Probe> measured, Tally found) {
      String columns = key.stream().map(Column::sql).collect(joining(", "));
      return "SELECT "
          + columns
          + ", count(*) AS row_count\n"
          + table.target().from()
          + "\nGROUP BY "
          + columns
          + "\nHAVING count(*) > 1";
    }
  }
}
