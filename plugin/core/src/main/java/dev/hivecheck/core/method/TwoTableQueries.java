package dev.hivecheck.core.method;

import dev.hivecheck.compare.RowRule;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.ScanCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.CheckInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the source and the target once each, with no shuffle of rows, and sums them by buckets of
 * the key. Only the buckets whose sums differ, or cannot decide, are joined, for all checks at
 * once.
 */
final class TwoTableQueries implements GroupQueries {
  private final List<SourceCheck> checks;
  private final Method method;
  private final RowRule shape;
  private final Scan source;
  private final Scan target;
  private final Optional<Supplier<Accumulator<SideSums>>> sourceSums;

  /** None where the whole tables are joined in any case. */
  private final Optional<Supplier<Accumulator<SideSums>>> targetSums;

  private final Map<CheckInfo, Supplier<Accumulator<Measurement>>> ofTargetAlone =
      new LinkedHashMap<>();

  TwoTableQueries(List<SourceCheck> checks, List<ScanCheck> scanned, Method method) {
    this.checks = checks;
    this.method = method;
    shape = checks.get(0).rule().rows();
    source = new Scan(checks.get(0).rows(SourceCheck.Side.SOURCE));
    target = new Scan(checks.get(0).rows(SourceCheck.Side.TARGET));
    sourceSums = sum(SourceCheck.Side.SOURCE, source);
    // A job that fails to deduplicate has the source's very sums.
    targetSums = shape.deduplicates() ? Optional.empty() : sum(SourceCheck.Side.TARGET, target);
    scanned.forEach(check -> ofTargetAlone.put(check.info(), target.add(check, method)));
  }

  private Optional<Supplier<Accumulator<SideSums>>> sum(SourceCheck.Side side, Scan scan) {
    return method
        .sum(checks, side, scan.select())
        .map(summands -> SideSums.addTo(scan.select(), summands));
  }

  @Override
  public List<String> sql() {
    return targetSums.isPresent()
        ? List.of(source.sql(), target.sql())
        : List.of(source.sql(), target.sql(), method.joinSql(checks, Buckets.ALL));
  }

  @Override
  public Map<CheckInfo, Measurement> run(Queries server) {
    Optional<Accumulator<SideSums>> from = sourceSums.map(Supplier::get);
    Optional<Accumulator<SideSums>> to = targetSums.map(Supplier::get);
    Map<CheckInfo, Accumulator<Measurement>> alone = new LinkedHashMap<>();
    ofTargetAlone.forEach((check, part) -> alone.put(check, part.get()));
    Scan.Extent ofTarget =
        target.run(
            server, Stream.<Accumulator<?>>concat(to.stream(), alone.values().stream()).toList());
    Scan.Extent ofSource = source.run(server, from.stream().toList());

    Optional<SideSums> summed = from.map(sums -> sums.finish(ofSource.rows()));
    Reconciliation reconciliation = new Reconciliation(checks, method, server);
    Method.Joined outcome =
        to.isPresent()
            ? reconciliation.bySums(summed.orElseThrow(), to.get().finish(ofTarget.rows()))
            : reconciliation.byJoin(summed, ofSource.rows(), ofTarget.rows());
    List<Measurement> compared =
        IntStream.range(0, checks.size()).mapToObj(i -> measurement(i, outcome)).toList();
    Method.SourceCount count = outcome.source().orElseThrow();
    Optional<String> doubt = PairingLimits.doubt(checks, compared);
    Map<CheckInfo, Measurement> measured = new HashMap<>();
    alone.forEach((check, found) -> measured.put(check, ofTarget.finish(found)));
    for (int i = 0; i < checks.size(); i++) {
      CheckInfo check = checks.get(i).info();
      measured.put(
          check,
          withGaps(check, compared.get(i), ofSource, count, ofTarget)
              .withLeftOut(
                  shape.hasFilter() ? OptionalLong.of(count.leftOut()) : OptionalLong.empty())
              .withDoubt(doubt));
    }
    return measured;
  }

  private Measurement measurement(int check, Method.Joined outcome) {
    Measurement found =
        Measurements.of(
            checks.get(check).comparison(), outcome.checks().get(check), outcome.clientRows());
    return outcome.complete() ? found : found.cutShort();
  }

  private Measurement withGaps(
      CheckInfo check,
      Measurement found,
      Scan.Extent ofSource,
      Method.SourceCount count,
      Scan.Extent ofTarget) {
    if (!found.complete()) {
      return found;
    }
    List<String> empty = new ArrayList<>(ofSource.emptyPartitions());
    empty.addAll(ofTarget.emptyPartitions());
    String name = checks.get(0).source().schema().table().toString();
    if (count.kept() == 0 && count.leftOut() > 0) {
      empty.add(0, "\"keep\" and \"drop\" leave no row of " + name);
    }
    // Leniency for some lost rows must not excuse a table that has none.
    if (empty.isEmpty()
        && found.rows() > 0
        && check.leniency().tolerance().covers(found.tally().differingRows(), found.rows())) {
      Stream.of(ofSource, ofTarget)
          .filter(side -> side.rows() == 0)
          .map(Scan.Extent::noRow)
          .forEach(empty::add);
      if (count.kept() == 0 && ofSource.rows() > 0) {
        empty.add("no row of " + name + " has an element for \"each\"");
      }
    }
    return (count.kept() == 0 ? found.withoutGaps() : found)
        .withEmpty(empty, "neither side has a row");
  }
}
