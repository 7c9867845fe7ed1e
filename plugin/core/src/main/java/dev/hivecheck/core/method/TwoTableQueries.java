package dev.hivecheck.core.method;

import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.core.common.HivecheckException;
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
import java.util.stream.Stream;

/**
 * Reads the source and the target once each, with no shuffle of rows. Only if their checksums
 * differ, or cannot decide, does it join them, for all checks at once.
 */
final class TwoTableQueries implements GroupQueries {
  private final List<SourceCheck> checks;
  private final Method method;
  private final RowRule shape;
  private final Scan source;
  private final Scan target;
  private final Optional<Supplier<Accumulator<Method.SideTotals>>> sourceSums;
  private final Optional<Supplier<Accumulator<Method.SideTotals>>> targetSums;
  private final Map<CheckInfo, Supplier<Accumulator<Measurement>>> ofTargetAlone =
      new LinkedHashMap<>();

  TwoTableQueries(List<SourceCheck> checks, List<ScanCheck> scanned, Method method) {
    this.checks = checks;
    this.method = method;
    shape = checks.get(0).rule().rows();
    source = new Scan(checks.get(0).rows(SourceCheck.Side.SOURCE));
    target = new Scan(checks.get(0).rows(SourceCheck.Side.TARGET));
    sourceSums = method.sum(checks, SourceCheck.Side.SOURCE, source.select());
    targetSums = method.sum(checks, SourceCheck.Side.TARGET, target.select());
    scanned.forEach(check -> ofTargetAlone.put(check.info(), target.add(check, method)));
  }

  @Override
  public List<String> sql() {
    return sourceSums.isPresent() && !shape.deduplicates()
        ? List.of(source.sql(), target.sql())
        : List.of(source.sql(), target.sql(), method.joinSql(checks));
  }

  @Override
  public Map<CheckInfo, Measurement> run(Queries server) {
    Optional<Accumulator<Method.SideTotals>> from = sourceSums.map(Supplier::get);
    Optional<Accumulator<Method.SideTotals>> to = targetSums.map(Supplier::get);
    Map<CheckInfo, Accumulator<Measurement>> alone = new LinkedHashMap<>();
    ofTargetAlone.forEach((check, part) -> alone.put(check, part.get()));
    Scan.Extent ofTarget =
        target.run(
            server, Stream.<Accumulator<?>>concat(to.stream(), alone.values().stream()).toList());
    Scan.Extent ofSource = source.run(server, from.stream().toList());

    Optional<Method.SideTotals> summed = from.map(sums -> sums.finish(ofSource.rows()));
    Optional<Method.SourceCount> counted =
        summed.map(sums -> new Method.SourceCount(sums.checks().get(0).rows(), sums.leftOut()));
    // A job that fails to deduplicate has the source's very checksum.
    Method.Joined outcome =
        summed
            .flatMap(sums -> ifEqual(sums, to.orElseThrow().finish(ofTarget.rows())))
            .filter(equal -> !shape.deduplicates() || equal.get(0).rows() == 0)
            .map(equal -> new Method.Joined(equal, counted))
            .orElseGet(() -> join(server, ofSource, ofTarget));
    List<Measurement> compared = outcome.checks();
    Method.SourceCount count = outcome.source().or(() -> counted).orElseThrow();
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

  /** The measurements, if the checksums show that no row differs. */
  private Optional<List<Measurement>> ifEqual(
      Method.SideTotals ofSource, Method.SideTotals ofTarget) {
    List<Measurement> measured = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      Totals from = ofSource.checks().get(i);
      Totals to = ofTarget.checks().get(i);
      if (from.rows() != to.rows() || from.source() != to.target()) {
        return Optional.empty();
      }
      measured.add(Measurements.of(checks.get(i).comparison(), from.add(0, 0, 0, to.target()), 0));
    }
    return ofSource.joint() == ofTarget.joint() ? Optional.of(measured) : Optional.empty();
  }

  private Method.Joined join(Queries server, Scan.Extent ofSource, Scan.Extent ofTarget) {
    Method.Joined joined = method.join(checks, server);
    // Each row of either table is in the join, alone or in a pair; but a source row may make none.
    long least = Math.max(ofTarget.rows(), shape.isOneToOne() ? ofSource.rows() : 0);
    if (joined.checks().stream().anyMatch(found -> found.complete() && found.rows() < least)) {
      throw new HivecheckException(
          "The join saw fewer rows than the table had a moment before, so nothing is known; run the"
              + " check when no job is writing the table");
    }
    return joined;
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
