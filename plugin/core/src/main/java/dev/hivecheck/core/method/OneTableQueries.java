package dev.hivecheck.core.method;

import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.ScanCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.CheckInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads a table once for all the checks of a group. */
final class OneTableQueries implements GroupQueries {
  private final List<ScanCheck> checks;
  private final Method method;
  private final Scan scan;
  private final List<Supplier<Accumulator<Measurement>>> parts;

  OneTableQueries(List<ScanCheck> checks, Method method) {
    this.checks = checks;
    this.method = method;
    this.scan = new Scan(checks.get(0).table().target());
    this.parts = checks.stream().map(check -> scan.add(check, method)).toList();
  }

  @Override
  public List<String> sql() {
    return List.of(scan.sql());
  }

  @Override
  public Map<CheckInfo, Measurement> run(Queries server) {
    List<Accumulator<Measurement>> accumulators = parts.stream().map(Supplier::get).toList();
    Scan.Extent extent = scan.run(server, accumulators);
    boolean givenUp = accumulators.stream().anyMatch(Accumulator::overflowed);
    Map<CheckInfo, Measurement> measured = new HashMap<>();
    List<ScanCheck> interrupted = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      Accumulator<Measurement> found = accumulators.get(i);
      if (!givenUp) {
        measured.put(checks.get(i).info(), extent.finish(found));
      } else if (found.overflowed()) {
        measured.put(checks.get(i).info(), found.finish(extent.rows()).cutShort());
      } else {
        interrupted.add(checks.get(i));
      }
    }
    if (!interrupted.isEmpty()) {
      // The query was given up for other checks' sake. These start again without them.
      measured.putAll(new OneTableQueries(interrupted, method).run(server));
    }
    return measured;
  }
}
