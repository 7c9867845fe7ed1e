package dev.hivecheck.core.link;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.proof.CopyProof;
import dev.hivecheck.core.proof.SqlDigest;
import dev.hivecheck.core.scan.ColumnSum;
import dev.hivecheck.core.scan.Pass;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sums and joins with built-in functions. Only copies of scalar columns can be summed; all else is
 * joined.
 */
record SqlLinking(Method.BuiltIns method) implements Linking {
  @Override
  public Optional<AllSums> sum(List<LinkProbe> probes, Pass source, Pass target) {
    LinkProbe probe = probes.get(0);
    List<Column> copies = probe.targetColumns();
    if (probes.size() > 1
        || probe.rule().readsJson()
        || !copies.stream().allMatch(column -> column.type() instanceof HiveType.Scalar)) {
      return Optional.empty();
    }
    List<String> sourceTexts = new ArrayList<>();
    List<String> targetTexts = new ArrayList<>();
    for (int i = 0; i < copies.size(); i++) {
      Column original = probe.sourceColumns().get(i);
      Column copy = copies.get(i);
      sourceTexts.add(
          CopyProof.spelling(
              probe.origin().selection().value(original.sql()), original.type(), copy.type()));
      targetTexts.add(CopyProof.spellingOfCopy(copy.sql(), original.type(), copy.type()));
    }
    int entries = probe.originals().size();
    ColumnSum from = source.add(query -> digests(query, sourceTexts));
    ColumnSum to = target.add(query -> digests(query, targetTexts));
    Sums sums =
        new Sums(
            () -> new Totals().add(source.rows(), source.rows() * entries, from.sum(), 0),
            () -> new Totals().add(target.rows(), 0, 0, to.sum()));
    return Optional.of(new AllSums(List.of(sums), () -> true));
  }

  private static ColumnSum digests(ScanQuery query, List<String> texts) {
    return new ColumnSum(
        query, SqlDigest.of(SqlDigest.frame(texts.stream().map(query.layers()::read).toList())));
  }

  @Override
  public String joinSql(List<LinkProbe> probes) {
    return new SqlJoin(probes, method, false).sql();
  }

  @Override
  public String rowsQuery(LinkProbe probe, List<LinkProbe> all, Tally found) {
    return Probe.SUSPECTS + SqlJoin.unproved(probe, all, found);
  }

  @Override
  public List<Measurement> join(List<LinkProbe> probes, Queries hive) {
    SqlJoin join = new SqlJoin(probes, method, false);
    List<Measurement> measured = join.run(hive);
    return join.mayHaveMispaired() ? new SqlJoin(probes, method, true).run(hive) : measured;
  }
}
