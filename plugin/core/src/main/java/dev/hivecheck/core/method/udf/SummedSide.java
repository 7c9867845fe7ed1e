package dev.hivecheck.core.method.udf;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.core.engine.Functions;
import dev.hivecheck.core.method.Buckets;
import dev.hivecheck.core.method.Summands;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Select;
import java.util.List;
import java.util.Optional;

/** One of two tables, as it is summed by buckets, and then read again for those that differ. */
record SummedSide(Functions functions, List<SourceCheck> checks, SourceCheck.Side side) {
  Summands addTo(Select scan) {
    List<String> summed = sum(scan.layers());
    String all = jointly(summed, scan.layers());
    return new Summands(
        bucket(all),
        isSource() && !rule().rows().isOneToOne() ? summed.get(0) + ".elements" : Summands.ONE,
        isSource() && rule().rows().hasFilter() ? summed.get(0) + ".left_out" : Summands.ZERO,
        Summands.ZERO,
        summed.size() > 1 ? all + ".source" : Summands.ZERO,
        summed.stream().map(check -> ofCheck(check, scan)).toList());
  }

  private Summands.OfCheck ofCheck(String summed, Select scan) {
    if (!isSource()) {
      return Summands.OfCheck.ofTarget(summed + ".target");
    }
    Output<String> found =
        scan.fold(
            Output.TEXT,
            functions.tally(
                scan.foldBy("signature", summed + ".signature"), "''", scan.groupSize()));
    return new Summands.OfCheck(
        summed + ".source", summed + ".entries", (result, tally) -> tally.merge(result.get(found)));
  }

  /** The rows of some buckets, for a join. */
  Functions.JoinSide in(Buckets buckets) {
    return new Functions.JoinSide(
        rows(),
        checks.stream().map(check -> input("", check.rule(), check.columns(side), check)).toList(),
        buckets.isAll()
            ? Optional.empty()
            : Optional.of(new Functions.Pick(this::bucketAlone, buckets::condition)));
  }

  private String bucketAlone(Layers layers) {
    return bucket(
        isBucketedByValues()
            ? jointly(sum(layers), layers)
            : compare(checks.get(0), BucketKey.of(checks).alone(side), layers));
  }

  private List<String> sum(Layers layers) {
    BucketKey key = BucketKey.of(checks);
    return checks.stream()
        .map(check -> compare(check, key.withValues(check, side), layers))
        .toList();
  }

  /**
   * Each check's own checksum stays the same if a job gives two rows each other's maps. The joint
   * one does not.
   */
  private String jointly(List<String> summed, Layers layers) {
    List<String> digests = summed.stream().map(check -> check + ".digests").toList();
    return summed.size() == 1
        ? summed.get(0)
        : layers.compute(
            functions.compare(
                new Functions.Input(Protocol.SUM_JOINTLY, digests, Optional.empty())));
  }

  private String bucket(String summed) {
    String digest = summed + (isSource() || checks.size() > 1 ? ".source" : ".target");
    return isBucketedByValues() ? Buckets.ofDigest(digest) : summed + ".bucket";
  }

  private boolean isBucketedByValues() {
    return rule().key().isEmpty() && rule().rows().each().isEmpty();
  }

  private String compare(SourceCheck check, BucketKey.Reading reading, Layers layers) {
    String task = isSource() ? Protocol.SUM_SOURCE : Protocol.SUM_TARGET;
    return layers.read(functions.compare(input(task, reading.rule(), reading.columns(), check)));
  }

  private Functions.Input input(
      String task, ReconcileRule rule, List<Column> columns, SourceCheck check) {
    return new Functions.Input(
        task + rule.encode(),
        columns.stream().map(rows()::value).toList(),
        check.json().filter(unused -> isSource() && rule.readsJson()));
  }

  private boolean isSource() {
    return side == SourceCheck.Side.SOURCE;
  }

  private ReconcileRule rule() {
    return checks.get(0).rule();
  }

  private RowSource rows() {
    return checks.get(0).rows(side);
  }
}
