package dev.hivecheck.core.link;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.proof.CopyProof;
import dev.hivecheck.core.proof.Spelling;
import dev.hivecheck.core.proof.SqlDigest;
import dev.hivecheck.core.scan.Pass;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Sums and joins with built-in functions. Only copies of scalar columns can be summed; all else is
 * joined.
 */
record SqlLinking(Method.BuiltIns method) implements Linking {
  @Override
  public Optional<Sums> sum(LinkProbe probe, Pass source, Pass target) {
    List<Column> copies = probe.targetColumns();
    if (probe.rule().readsJson()
        || !copies.stream().allMatch(column -> column.type() instanceof HiveType.Scalar)) {
      return Optional.empty();
    }
    List<String> originals =
        IntStream.range(0, copies.size())
            .mapToObj(
                i ->
                    CopyProof.spelling(
                        probe.sourceCells().get(i),
                        probe.sourceColumns().get(i).type(),
                        copies.get(i).type()))
            .toList();
    int entries = probe.originals().size();
    SideTotals from = source.add(query -> new SideTotals(query, originals));
    SideTotals to =
        target.add(
            query ->
                new SideTotals(
                    query,
                    copies.stream()
                        .map(column -> Spelling.ofValue(column.sql(), column.type()))
                        .toList()));
    return Optional.of(
        new Sums(
            () -> new Totals().add(source.rows(), source.rows() * entries, from.digests, 0),
            () -> new Totals().add(target.rows(), 0, 0, to.digests)));
  }

  private static final class SideTotals implements ScanProbe.Reader {
    private final int column;
    private long digests;

    SideTotals(ScanQuery query, List<String> texts) {
      column =
          query.sum(
              SqlDigest.of(SqlDigest.frame(texts.stream().map(query.layers()::read).toList())));
    }

    @Override
    public void read(Row row, long rows) {
      digests += row.sum(column);
    }
  }

  @Override
  public String joinSql(List<LinkProbe> probes) {
    return new SqlJoin(probes, method).sql();
  }

  @Override
  public String rowsQuery(LinkProbe probe, Tally found) {
    return Probe.SUSPECTS + SqlJoin.unproved(probe, found);
  }

  @Override
  public List<Measurement> join(List<LinkProbe> probes, Queries hive) {
    return new SqlJoin(probes, method).run(hive);
  }
}
