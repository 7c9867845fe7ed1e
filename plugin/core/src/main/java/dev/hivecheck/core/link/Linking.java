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
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** How one method sums the two sides of an entry's checks, and joins them. */
interface Linking {
  /** One check's sums, to be asked for once both passes have run. */
  record Sums(Supplier<Totals> source, Supplier<Totals> target) {
    boolean agree() {
      return source.get().rows() == target.get().rows()
          && source.get().source() == target.get().target();
    }

    Totals totals() {
      return source.get().add(0, 0, 0, target.get().target());
    }
  }

  /**
   * All checks' sums.
   *
   * @param inTheSameRows whether the values of different checks lie together as they do in the
   *     source
   */
  record AllSums(List<Sums> checks, BooleanSupplier inTheSameRows) {
    /** Whether the sums show that no row differs. */
    boolean agree() {
      return checks.stream().allMatch(Sums::agree) && inTheSameRows.getAsBoolean();
    }
  }

  static Linking of(Method method) {
    return method instanceof Method.Udf udf
        ? new UdfLinking(udf)
        : new SqlLinking((Method.BuiltIns) method);
  }

  /** Adds the checks' sums to the two passes, if this method can sum them all. */
  Optional<AllSums> sum(List<LinkProbe> probes, Pass source, Pass target);

  String joinSql(List<LinkProbe> probes);

  /** See {@link Probe#rowsQuery}. */
  String rowsQuery(LinkProbe probe, List<LinkProbe> all, Tally found);

  /** One measurement for each probe, from one matching of the rows. */
  List<Measurement> join(List<LinkProbe> probes, Queries hive);
}
