package dev.hivecheck.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairComparator;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.scan.RowChecker;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The comparator and the digest, a row at a time and without Hive. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class ComparatorBench {
  private static final int ROWS = 4096;

  private static final String LOGS = "LOGS";

  /** A {@link Dataset}, or else {@link LogEvent}s with the map of their {@code props}. */
  @Param({"FLAT", "ALL_WRONG", LOGS})
  public String dataset = "FLAT";

  private final byte[][] documents = new byte[ROWS][];
  private final Bytes[] maps = new Bytes[ROWS];
  private RowChecker checker = new RowChecker(PairRule.PLAIN);
  private PairComparator plain = new PairComparator(PairRule.PLAIN.expected());
  private final Outcome outcome = new Outcome(Set.of());
  private int row;

  @Setup
  public void makeRows() {
    if (dataset.equals(LOGS)) {
      Expected.JsonObject props =
          new Expected.JsonObject(JsonPath.parse("$.props"), Set.of(), false);
      checker = new RowChecker(new PairRule(0, props, Set.of()));
      plain = new PairComparator(props);
    }
    for (int id = 0; id < ROWS; id++) {
      Dataset.Pair pair =
          dataset.equals(LOGS)
              ? new Dataset.Pair(LogEvent.of(id).json(), LogEvent.of(id).propsAsText())
              : Dataset.valueOf(dataset).row(id);
      List<Cell> parts = new ArrayList<>();
      pair.map()
          .forEach((key, value) -> parts.addAll(List.of(Cell.string(key), Cell.string(value))));
      documents[id] = pair.json().getBytes(UTF_8);
      maps[id] = Packed.of(List.of(Cell.nested(CellType.MAP, parts)));
    }
  }

  @Benchmark
  public long compare() {
    row = (row + 1) % ROWS;
    return checker.check(maps[row], documents[row], 0, documents[row].length).targetDigest();
  }

  @Benchmark
  public long comparePlainly() {
    row = (row + 1) % ROWS;
    outcome.startRow(0);
    plain.compare(documents[row], 0, documents[row].length, Packed.readAll(maps[row]), outcome);
    return outcome.targetDigest();
  }

  @Benchmark
  public long digest() {
    row = (row + 1) % ROWS;
    return Digest.of(maps[row], 0, maps[row].length());
  }
}
