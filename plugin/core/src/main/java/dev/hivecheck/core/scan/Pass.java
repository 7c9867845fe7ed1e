package dev.hivecheck.core.scan;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Selection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One run of one scan's query. */
public final class Pass {
  private final Selection selection;
  private final ScanQuery query;
  private final Map<Integer, Selection.Partition> unseen = new LinkedHashMap<>();
  private final List<ScanProbe.Reader> readers = new ArrayList<>();
  private long rows;
  private long received;
  private long sent;

  public Pass(Selection selection, Method method) {
    this.selection = selection;
    this.query = new ScanQuery(selection.layers(method));
    if (selection.partitions().size() > 1) {
      selection
          .partitions()
          .forEach(
              partition ->
                  unseen.put(
                      query.sum(query.layers().read("if(" + partition.condition() + ", 1L, 0L)")),
                      partition));
    }
  }

  /** Lets one more part of the query be added, and gives its reader the result. */
  public <R extends ScanProbe.Reader> R add(Function<ScanQuery, R> part) {
    R reader = part.apply(query);
    readers.add(reader);
    return reader;
  }

  public String sql() {
    return query.sql();
  }

  /** Reads the result, up to the first reader's overflow. */
  public void run(Queries hive) {
    if (!query.streams()) {
      read(hive.one(sql()));
      return;
    }
    hive.stream(
        sql(),
        row -> {
          received++;
          sent = row.number(query.resultSize());
          return read(row);
        });
    if (received != sent && !overflowed()) {
      throw new HivecheckException(
          "The server sent %s of a result that has %s, so nothing is known; lift its limit on results, or use the udf method"
              .formatted(Words.count(received, "row"), Words.number(sent)));
    }
    if (rows == 0) {
      hive.confirmEmpty(new Layers(selection.from(), true).from());
    }
  }

  private boolean read(Row row) {
    long count = row.sum(ScanQuery.ROWS);
    rows += count;
    unseen.keySet().removeIf(column -> row.sum(column) > 0);
    readers.forEach(reader -> reader.read(row, count));
    return !overflowed();
  }

  public boolean overflowed() {
    return readers.stream().anyMatch(ScanProbe.Reader::overflowed);
  }

  public long rows() {
    return rows;
  }

  /** A gap for each listed partition with no row. */
  public List<String> emptyPartitions() {
    Collection<Selection.Partition> empty = rows == 0 ? selection.partitions() : unseen.values();
    return empty.stream()
        .map(
            partition ->
                "partition "
                    + partition.name()
                    + " of "
                    + selection.schema().table()
                    + " has no row")
        .toList();
  }

  public Measurement finish(ScanProbe.Measurer reader) {
    return reader.finish(rows).withEmpty(emptyPartitions(), noRow());
  }

  public String noRow() {
    return "no row of " + selection.schema().table() + " was selected";
  }
}
