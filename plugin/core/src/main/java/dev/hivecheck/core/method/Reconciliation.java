package dev.hivecheck.core.method;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.SourceCheck;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Joins as little of two tables as their sums allow, and gives what a join of the whole tables
 * would. Each result counts the source.
 */
record Reconciliation(List<SourceCheck> checks, Method method, Queries server) {
  /** Where sums can show that rows are equal. */
  Method.Joined bySums(SideSums source, SideSums target) {
    Set<Integer> differing = source.differingFrom(target);
    if (differing.isEmpty()) {
      return complete(nothing(), source, source.all());
    }
    long joinedRows =
        source.in(differing::contains).scanned() + target.in(differing::contains).scanned();
    // Past that, picking the rows costs more than it saves.
    if (2 * joinedRows <= source.all().scanned() + target.all().scanned()) {
      Method.Joined some = join(Buckets.of(differing), source, target);
      if (!mayBeMispaired(some)) {
        return some;
      }
    }
    return join(Buckets.ALL, source, target);
  }

  /** Where they cannot. If the source has been summed, that only counts it. */
  Method.Joined byJoin(Optional<SideSums> source, long sourceRows, long targetRows) {
    Optional<SideSums.Sums> sums = source.map(SideSums::all);
    Method.Joined joined =
        targetRows == 0 && sums.filter(this::makeNoRow).isPresent()
            ? nothing()
            : join(Buckets.ALL, Math.max(targetRows, isOneToOne() ? sourceRows : 0));
    return with(joined, joined.source().orElseGet(() -> count(sums.orElseThrow())));
  }

  private boolean makeNoRow(SideSums.Sums source) {
    return source.isSure()
        && source.rows() == 0
        && IntStream.range(0, checks.size()).allMatch(check -> source.checksum(check) == 0);
  }

  private Method.Joined join(Buckets buckets, SideSums source, SideSums target) {
    SideSums.Sums from = source.in(buckets::contains);
    long sourceRows = isOneToOne() ? from.scanned() : from.isSure() ? from.rows() : 0;
    Method.Joined joined =
        join(buckets, Math.max(sourceRows, target.in(buckets::contains).scanned()));
    return complete(joined, source, source.in(bucket -> !buckets.contains(bucket)));
  }

  /** Each row of either table is in the join, alone or in a pair, so it has at least so many. */
  private Method.Joined join(Buckets buckets, long least) {
    Method.Joined joined = method.join(checks, buckets, server);
    if (joined.complete() && joined.checks().get(0).rows() < least) {
      throw new HivecheckException(
          "The join saw fewer rows than the table had a moment before, so nothing is known; run the"
              + " check when no job is writing the table");
    }
    return joined;
  }

  /**
   * With no key, a row's bucket comes from the exact text of its values. So where rows that only
   * look alike have been paired, their true partners may be in another: the number 1.5 equals the
   * texts 1.5 and 1.50, but the string "1.5" equals only the first.
   */
  private boolean mayBeMispaired(Method.Joined joined) {
    return checks.get(0).table().key().isEmpty()
        && joined.checks().stream()
            .flatMap(totals -> totals.tally().rowsByKind().keySet().stream())
            .anyMatch(kind -> kind == Kind.DIFFERENT_VALUE || kind == Kind.EXTRA_KEY);
  }

  /** Adds the buckets that were {@code skipped}, as they are equal. */
  private Method.Joined complete(Method.Joined joined, SideSums source, SideSums.Sums skipped) {
    for (int i = 0; i < checks.size(); i++) {
      source.complete(i, joined.checks().get(i), skipped);
    }
    return with(
        joined,
        joined
            .source()
            .map(
                own ->
                    new Method.SourceCount(
                        own.kept() + skipped.rows(), own.leftOut() + skipped.leftOut()))
            .orElseGet(() -> count(source.all())));
  }

  private boolean isOneToOne() {
    return checks.get(0).rule().rows().isOneToOne();
  }

  private Method.Joined nothing() {
    return new Method.Joined(
        checks.stream().map(check -> new Totals()).toList(), Optional.empty(), 0, true);
  }

  private static Method.SourceCount count(SideSums.Sums source) {
    return new Method.SourceCount(source.rows(), source.leftOut());
  }

  private static Method.Joined with(Method.Joined joined, Method.SourceCount source) {
    return new Method.Joined(
        joined.checks(), Optional.of(source), joined.clientRows(), joined.complete());
  }
}
