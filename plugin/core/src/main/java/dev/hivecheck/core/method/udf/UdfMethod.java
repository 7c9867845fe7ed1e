package dev.hivecheck.core.method.udf;

import static java.util.stream.Collectors.toMap;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.Functions;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.method.Accumulator;
import dev.hivecheck.core.method.Buckets;
import dev.hivecheck.core.method.DifferingRows;
import dev.hivecheck.core.method.Measurements;
import dev.hivecheck.core.method.Method;
import dev.hivecheck.core.method.OneRow;
import dev.hivecheck.core.method.Summands;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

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
  public Optional<Summands> sum(List<SourceCheck> checks, SourceCheck.Side side, Select scan) {
    return Optional.of(new SummedSide(functions, checks, side).addTo(scan));
  }

  @Override
  public String joinSql(List<SourceCheck> checks, Buckets buckets) {
    return functions.match(
        side(checks, SourceCheck.Side.SOURCE, buckets),
        side(checks, SourceCheck.Side.TARGET, buckets));
  }

  @Override
  public Joined join(List<SourceCheck> checks, Buckets buckets, Queries server) {
    Map<Integer, Totals> byCheck =
        server.list(joinSql(checks, buckets)).stream()
            .map(functions::readMatch)
            .collect(toMap(Functions.Matched::check, Functions.Matched::totals, Totals::add));
    if (byCheck.size() != checks.size()) {
      throw new HivecheckException(
          "The server returned no result row for a join of rows that it had just counted, so"
              + " nothing is known");
    }
    return new Joined(List.copyOf(new TreeMap<>(byCheck).values()), Optional.empty(), 0, true);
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
        side(together, SourceCheck.Side.SOURCE, Buckets.ALL),
        side(together, SourceCheck.Side.TARGET, Buckets.ALL),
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

  private Functions.JoinSide side(
      List<SourceCheck> checks, SourceCheck.Side side, Buckets buckets) {
    return new SummedSide(functions, checks, side).in(buckets);
  }
}
