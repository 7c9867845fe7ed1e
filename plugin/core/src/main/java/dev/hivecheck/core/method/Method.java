package dev.hivecheck.core.method;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A way to compare values on a server. Every method gives the same verdicts and counts. */
public interface Method {
  /**
   * The rows that a source gives, before any are deduplicated, and those that its filters leave
   * out.
   */
  record SourceCount(long kept, long leftOut) {}

  /**
   * Each check's totals, from one matching of the rows in some buckets.
   *
   * @param source of those buckets; nothing where the sums have counted every row for sure
   * @param clientRows the suspects that were fetched
   * @param complete false if the join stopped at its bound on those
   */
  record Joined(
      List<Totals> checks, Optional<SourceCount> source, long clientRows, boolean complete) {}

  /** As the report names it. */
  String name();

  /** Throws if this method cannot compare the check's types. */
  default void requireSupported(SourceCheck check) {}

  /** Adds a pair to the scan of its table. */
  Supplier<Accumulator<Measurement>> compare(PairCheck check, Select scan);

  /**
   * Adds to one side's scan what its rows are summed by. Nothing if this method cannot sum these
   * checks, and must join the whole tables in any case.
   */
  Optional<Summands> sum(List<SourceCheck> checks, SourceCheck.Side side, Select scan);

  /** The query that {@link #join} starts with. */
  String joinSql(List<SourceCheck> checks, Buckets buckets);

  /** Matches the rows that {@link #sum} has put in these buckets. */
  Joined join(List<SourceCheck> checks, Buckets buckets, Queries server);

  /**
   * A query for a person, with no LIMIT, that shows the differing rows which were {@code found}.
   */
  String listDifferences(PairCheck check, Tally found);

  /** The same for one of the checks that were measured {@code together}. */
  String listDifferences(SourceCheck check, List<SourceCheck> together, Tally found);

  /** The statements that a person's own session needs, before it runs such a query. */
  default List<String> definitionsFor(String query) {
    return List.of();
  }
}
