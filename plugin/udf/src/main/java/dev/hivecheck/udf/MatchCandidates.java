package dev.hivecheck.udf;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.link.RowMatcher;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/**
 * {@code hivecheck_match(part, grp, likeness, payload, position, rule, …)}: matches sorted
 * candidates, and at the end of its task gives each check's totals.
 */
@Description(
    name = "hivecheck_match",
    value =
        "_FUNC_(part, grp, likeness, payload, position, rule, ...) - For hivecheck's own queries.")
@SuppressWarnings({"NullAway.Init", "deprecation"}) // Hive calls initialize first.
public final class MatchCandidates extends TableFunction {
  private transient SortedCandidates candidates;
  private transient List<RowMatcher> checks;

  @Override
  public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Signature signature =
        new Signature(
            "hivecheck_match(part, grp, likeness, payload, position, rule, ...)",
            arguments,
            Math.max(arguments.length, SortedCandidates.ARGUMENTS + 1));
    candidates = new SortedCandidates(arguments);
    checks = new ArrayList<>();
    for (int rule = SortedCandidates.ARGUMENTS; rule < arguments.length; rule++) {
      checks.add(new RowMatcher(LinkRule.decode(signature.constant(rule))));
    }
    return rowsOf(
        "struct<part:int,elements:bigint,entries:bigint,source:bigint,target:bigint,tally:string>");
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    checks.get(candidates.part(arguments)).accept(candidates.next(arguments), 1);
  }

  @Override
  public void close() throws HiveException {
    for (int check = 0; candidates.anyCame() && check < checks.size(); check++) {
      Totals totals = checks.get(check).finish();
      forward(
          new Object[] {
            check,
            totals.rows(),
            totals.entries(),
            totals.source(),
            totals.target(),
            totals.tally().encode()
          });
    }
  }
}
