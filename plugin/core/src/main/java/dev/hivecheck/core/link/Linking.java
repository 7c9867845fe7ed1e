package dev.hivecheck.core.link;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.scan.Pass;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** How one method sums the two sides of a check, and joins them. */
interface Linking {
  /** The two sides' sums, to be asked for once both passes have run. */
  record Sums(Supplier<Totals> source, Supplier<Totals> target) {
    /** The check's totals, if the sums show that no row differs. */
    Optional<Totals> agreed() {
      Totals from = source.get();
      Totals to = target.get();
      return from.rows() == to.rows() && from.source() == to.target()
          ? Optional.of(from.add(0, 0, 0, to.target()))
          : Optional.empty();
    }
  }

  static Linking of(Method method) {
    return method instanceof Method.Udf udf
        ? new UdfLinking(udf)
        : new SqlLinking((Method.BuiltIns) method);
  }

  /** Adds a check's sums to the two passes, if this method can sum it. */
  Optional<Sums> sum(LinkProbe probe, Pass source, Pass target);

  String joinSql(List<LinkProbe> probes);

  /** See {@link Probe#rowsQuery}. */
  String rowsQuery(LinkProbe probe, Tally found);

  /** One measurement for each probe, from one join. */
  List<Measurement> join(List<LinkProbe> probes, Queries hive);
}
