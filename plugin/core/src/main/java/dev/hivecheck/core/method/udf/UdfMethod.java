package dev.hivecheck.core.method.udf;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.Functions;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.method.Accumulator;
import dev.hivecheck.core.method.DifferingRows;
import dev.hivecheck.core.method.Measurements;
import dev.hivecheck.core.method.Method;
import dev.hivecheck.core.method.OneRow;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Has the server run the comparator on every row, so that only totals come to the client. */
public record UdfMethod(Functions functions) implements Method {
  @Override
  public String name() {
    return "udf";
  }

  @Override
  public Supplier<Accumulator<Measurement>> compare(PairCheck check, Select scan) {
    ComparedRows outputs = ComparedRows.addTo(scan, functions, input(check));
    return () ->
        new OneRow<>(
            (result, rows) -> Measurements.of(check.comparison(), outputs.read(result, rows), 0));
  }

  @Override
  public Optional<Supplier<Accumulator<SideTotals>>> sum(
      List<SourceCheck> checks, SourceCheck.Side side, Select scan) {
    String task = side == SourceCheck.Side.SOURCE ? Protocol.SUM_SOURCE : Protocol.SUM_TARGET;
    List<ComparedRows> outputs =
        checks.stream()
            .map(check -> ComparedRows.addTo(scan, functions, input(check, side, task)))
            .toList();
    Optional<Output<Long>> joint =
        checks.size() > 1 ? Optional.of(jointChecksum(outputs, scan)) : Optional.empty();
    Optional<Output<Long>> leftOut =
        side == SourceCheck.Side.SOURCE && checks.get(0).rule().rows().hasFilter()
            ? Optional.of(scan.sum("left_out", outputs.get(0).compared() + ".left_out"))
            : Optional.empty();
    return Optional.of(
        () ->
            new OneRow<>(
                (result, rows) ->
                    new SideTotals(
                        outputs.stream().map(check -> check.read(result, rows)).toList(),
                        joint.map(result::get).orElse(0L),
                        leftOut.map(result::get).orElse(0L))));
  }

  /**
   * Each check's own checksum stays the same if a job gives two rows each other's maps. This one
   * does not.
   */
  private Output<Long> jointChecksum(List<ComparedRows> checks, Select scan) {
    List<String> digests = checks.stream().map(check -> check.compared() + ".digests").toList();
    String joint =
        functions.compare(new Functions.Input(Protocol.SUM_JOINTLY, digests, Optional.empty()));
    return scan.sum("joint", scan.layers().compute(joint) + ".source");
  }

  @Override
  public String joinSql(List<SourceCheck> checks) {
    return functions.match(
        side(checks, SourceCheck.Side.SOURCE), side(checks, SourceCheck.Side.TARGET));
  }

  @Override
  public Joined join(List<SourceCheck> checks, Queries server) {
    Map<Integer, Totals> byCheck =
        server.list(joinSql(checks)).stream()
            .map(functions::readMatch)
            .collect(toMap(Functions.Matched::check, Functions.Matched::totals, Totals::add));
    if (byCheck.size() != checks.size()) {
      throw new HivecheckException(
          "The server returned no result row for a join of rows that it had just counted, so"
              + " nothing is known");
    }
    return new Joined(
        IntStream.range(0, checks.size())
            .mapToObj(
                i -> Measurements.of(checks.get(i).comparison(), requireNonNull(byCheck.get(i)), 0))
            .toList(),
        Optional.empty());
  }

  @Override
  public String listDifferences(PairCheck check, Tally found) {
    Layers layers = check.table().target().layers();
    Map<String, String> shown = DifferingRows.shown(check, layers);
    return layers.show(shown, layers.read(functions.compare(input(check))) + ".sample <> ''");
  }

  @Override
  public String listDifferences(SourceCheck check, List<SourceCheck> together, Tally found) {
    return functions.listDiffering(
        side(together, SourceCheck.Side.SOURCE),
        side(together, SourceCheck.Side.TARGET),
        together.indexOf(check),
        check.table().key());
  }

  @Override
  public List<String> definitionsFor(String query) {
    return functions.definitionsFor(query);
  }

  private static Functions.Input input(PairCheck check) {
    return new Functions.Input(
        check.rule().encode(),
        check.columns().stream().map(check.table().target()::value).toList(),
        Optional.of(check.json()));
  }

  private static Functions.Input input(SourceCheck check, SourceCheck.Side side, String task) {
    return new Functions.Input(
        task + check.rule().encode(),
        check.columns(side).stream().map(check.rows(side)::value).toList(),
        check.json().filter(unused -> side == SourceCheck.Side.SOURCE));
  }

  private static Functions.JoinSide side(List<SourceCheck> checks, SourceCheck.Side side) {
    return new Functions.JoinSide(
        checks.get(0).rows(side).from(),
        checks.stream().map(check -> input(check, side, "")).toList());
  }
}
