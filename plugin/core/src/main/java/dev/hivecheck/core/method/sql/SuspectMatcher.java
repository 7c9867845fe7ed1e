package dev.hivecheck.core.method.sql;

import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.reconcile.Candidate;
import dev.hivecheck.compare.reconcile.Candidates;
import dev.hivecheck.compare.reconcile.RowMatcher;
import dev.hivecheck.core.method.Accumulator;
import dev.hivecheck.core.method.Measurements;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Query;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the result of a {@link SqlJoin}. It sorts the suspects of both tables on disk, and gives
 * them to the same {@link RowMatcher} that the udf method runs on the server.
 */
final class SuspectMatcher implements Accumulator<SuspectMatcher.Matched>, AutoCloseable {
  /**
   * What the join selects: each check's proved rows, a suspect's two sides, and its documents by
   * their expressions.
   */
  record Outputs(
      List<ProvedRows> proved,
      SentRow source,
      SentRow target,
      Map<String, Output<byte[]>> documents) {}

  /** A measurement for each check, and what {@link RowMatcher#pairedUnequalLookalikes} said. */
  record Matched(List<Measurement> measurements, boolean pairedUnequalLookalikes) {}

  private final List<SourceCheck> checks;
  private final List<ReconcileRule> rules;
  private final Outputs outputs;
  private final long maxSuspects;
  private final List<Totals> proved;
  private final Candidates candidates;
  private final DiskSort sorted = new DiskSort();
  private long count;

  SuspectMatcher(List<SourceCheck> checks, Outputs outputs, long maxSuspects) {
    this.checks = checks;
    this.rules = checks.stream().map(SourceCheck::rule).toList();
    this.outputs = outputs;
    this.maxSuspects = maxSuspects;
    this.proved = checks.stream().map(check -> new Totals()).toList();
    this.candidates = new Candidates(rules);
  }

  @Override
  public void add(Query.Result result, long rows) {
    Optional<List<Cell>> source = outputs.source().read(result);
    Optional<List<Cell>> target = outputs.target().read(result);
    if (source.isEmpty() && target.isEmpty()) {
      IntStream.range(0, checks.size())
          .forEach(i -> outputs.proved().get(i).read(result, rows, proved.get(i)));
      return;
    }
    count += rows;
    source.ifPresent(
        cells ->
            ofSource(cells, result)
                .forEach(candidate -> sorted.add(new DiskSort.Counted(candidate, rows))));
    target.ifPresent(
        cells ->
            sorted.add(
                new DiskSort.Counted(candidates.ofTarget(outputs.target().pack(cells)), rows)));
  }

  private List<Candidate> ofSource(List<Cell> cells, Query.Result result) {
    cells.forEach(outputs.source().codec()::requireExact);
    List<byte[]> documents =
        checks.stream()
            .map(
                check ->
                    check.json().map(outputs.documents()::get).map(result::get).orElse(new byte[0]))
            .toList();
    return candidates.ofSource(outputs.source().pack(cells), documents);
  }

  @Override
  public boolean overflowed() {
    return count > maxSuspects;
  }

  /** After an overflow, a suspect's partner may not have come, so none is judged. */
  @Override
  public Matched finish(long rows) {
    RowMatcher matcher = new RowMatcher(rules);
    if (!overflowed()) {
      sorted.forEach(each -> matcher.accept(each.candidate(), each.count()));
    }
    List<Totals> matched = matcher.finish();
    List<Measurement> measured =
        IntStream.range(0, checks.size())
            .mapToObj(
                i ->
                    Measurements.of(
                        checks.get(i).comparison(), matched.get(i).add(proved.get(i)), count))
            .map(found -> overflowed() ? found.cutShort() : found)
            .toList();
    return new Matched(measured, matcher.pairedUnequalLookalikes());
  }

  @Override
  public void close() {
    sorted.close();
  }
}
