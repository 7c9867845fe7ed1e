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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** One of two tables, as it is summed by buckets, and then read again for those that differ. */
record SummedSide(Functions functions, List<SourceCheck> checks, SourceCheck.Side side) {
  Summands addTo(Select scan) {
    List<String> summed = sum(scan.layers());
    String all = jointly(summed, scan.layers());
    return new Summands(
        bucket(all, scan.layers()),
        summed.get(0) + ".elements",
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
        checks.stream().map(check -> input(check, "")).toList(),
        buckets.isAll()
            ? Optional.empty()
            : Optional.of(new Functions.Pick(this::bucketAlone, buckets::condition)));
  }

  private String bucketAlone(Layers layers) {
    return bucket(
        isBucketedByValues()
            ? jointly(sum(layers), layers)
            : layers.read(functions.compare(keyAlone())),
        layers);
  }

  private List<String> sum(Layers layers) {
    return checks.stream()
        .map(check -> layers.read(functions.compare(input(check, task()))))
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

  private String bucket(String summed, Layers layers) {
    String digest = summed + (isSource() || checks.size() > 1 ? ".source" : ".target");
    return layers.compute(isBucketedByValues() ? Buckets.ofDigest(digest) : summed + ".bucket");
  }

  private boolean isBucketedByValues() {
    return rule().key().isEmpty() && rule().rows().each().isEmpty();
  }

  /** The least that gives a row its bucket: no value is read, and no array. */
  private Functions.Input keyAlone() {
    SourceCheck check = checks.get(0);
    Iterator<Column> columns = check.columns(side).iterator();
    List<String> cells = new ArrayList<>();
    for (ReconcileRule.KeyPart part : rule().key()) {
      if (!isSource() || part.rule() == null) {
        String cell = rows().value(columns.next());
        if (part.isOfDocument()) {
          cells.add(cell);
        }
      }
    }
    ReconcileRule ofKey = rule().ofBucket(isSource());
    return new Functions.Input(
        task() + ofKey.encode(), cells, check.json().filter(unused -> ofKey.readsJson()));
  }

  private Functions.Input input(SourceCheck check, String task) {
    return new Functions.Input(
        task + check.rule().encode(),
        check.columns(side).stream().map(rows()::value).toList(),
        check.json().filter(unused -> isSource()));
  }

  private String task() {
    return isSource() ? Protocol.SUM_SOURCE : Protocol.SUM_TARGET;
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
