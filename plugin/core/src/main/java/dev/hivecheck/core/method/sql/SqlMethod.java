package dev.hivecheck.core.method.sql;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.method.Accumulator;
import dev.hivecheck.core.method.Buckets;
import dev.hivecheck.core.method.Method;
import dev.hivecheck.core.method.Summands;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Needs nothing installed. Built-in functions prove ordinary rows equal on the server. The other
 * rows, the suspects, come to the client, where the comparator judges them.
 *
 * @param maxSuspects the rows that one check may fetch
 */
public record SqlMethod(Proofs proofs, long maxSuspects) implements Method {
  private static final String INEXACT =
      "-- Rows that differ, and perhaps others that built-in functions cannot prove equal.\n";

  @Override
  public String name() {
    return "sql";
  }

  @Override
  public void requireSupported(SourceCheck check) {
    check
        .comparison()
        .columns()
        .forEach(column -> proofs.requireSendable(column, check.info().at()));
  }

  @Override
  public Supplier<Accumulator<Measurement>> compare(PairCheck check, Select scan) {
    return new PairScan(check, scan, proofs, maxSuspects)::start;
  }

  @Override
  public Optional<Summands> sum(List<SourceCheck> checks, SourceCheck.Side side, Select scan) {
    return RowSums.of(checks, proofs)
        .map(
            sums ->
                side == SourceCheck.Side.SOURCE
                    ? sums.ofSource(scan)
                    : sums.ofTarget(scan.layers()));
  }

  @Override
  public String joinSql(List<SourceCheck> checks, Buckets buckets) {
    return joinOf(checks, Withheld.NONE, buckets).sql();
  }

  /**
   * The server may prove a pair whose target a suspect needed. If the client sees signs of that,
   * the join is run again with no proof for such rows.
   *
   * <ul>
   *   <li>Rows share a key. The JSON number 1.5 equals the texts 1.5 and 1.50, but the string "1.5"
   *       equals only the first.
   *   <li>Rows are deduplicated, and a suspect has no partner. It may be a later version, or a
   *       repeat, of a row that was proved.
   * </ul>
   */
  @Override
  public Joined join(List<SourceCheck> checks, Buckets buckets, Queries server) {
    SuspectMatcher.Matched first = joinOf(checks, Withheld.NONE, buckets).run(server);
    return (first.needed().equals(Withheld.NONE)
            ? first
            : joinOf(checks, first.needed(), buckets).run(server))
        .joined();
  }

  private SqlJoin joinOf(List<SourceCheck> checks, Withheld withheld, Buckets buckets) {
    return new SqlJoin(new JoinSides(checks, proofs, withheld, buckets), maxSuspects);
  }

  @Override
  public String listDifferences(PairCheck check, Tally found) {
    return INEXACT + PairScan.listSuspects(check, proofs, found);
  }

  @Override
  public String listDifferences(SourceCheck check, List<SourceCheck> together, Tally found) {
    // Where a key does not name one row, all checks have a say in which rows meet.
    boolean jointly =
        check.table().key().isEmpty()
            || found.sharedKey().isPresent()
            || check.rule().rows().deduplicates();
    return INEXACT
        + SqlJoin.listSuspects(
            check,
            new JoinSides(jointly ? together : List.of(check), proofs, Withheld.NONE, Buckets.ALL),
            found);
  }
}
