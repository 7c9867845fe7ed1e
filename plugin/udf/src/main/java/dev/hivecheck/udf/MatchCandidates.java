package dev.hivecheck.udf;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.link.Candidate;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.link.RowMatcher;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;

/**
 * {@code hivecheck_match(part, grp, likeness, payload, position, rule, …)}: matches sorted
 * candidates, and at the end of its task gives each check's totals. The position is the row's
 * number in its group, from the window that sorts them.
 */
@Description(
    name = "hivecheck_match",
    value =
        "_FUNC_(part, grp, likeness, payload, position, rule, ...) - For hivecheck's own queries.")
@SuppressWarnings({"NullAway.Init", "deprecation"}) // Hive calls initialize first.
public final class MatchCandidates extends TableFunction {
  private static final int FIRST_RULE = 5;

  private transient ObjectInspector[] inputs;
  private transient List<RowMatcher> checks;
  private transient long lastPosition;

  @Override
  public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Signature signature =
        new Signature(
            "hivecheck_match(part, grp, likeness, payload, position, rule, ...)",
            arguments,
            Math.max(arguments.length, FIRST_RULE + 1));
    inputs = arguments;
    checks = new ArrayList<>();
    for (int rule = FIRST_RULE; rule < arguments.length; rule++) {
      checks.add(new RowMatcher(LinkRule.decode(signature.constant(rule))));
    }
    return rowsOf(
        "struct<part:int,elements:bigint,entries:bigint,source:bigint,target:bigint,tally:string>");
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    long position = number(arguments, 4);
    if (position != 1 && position != lastPosition + 1) {
      throw new HiveException("hivecheck_match got its rows out of order");
    }
    lastPosition = position;
    checks
        .get((int) number(arguments, 0))
        .accept(new Candidate(text(arguments, 1), number(arguments, 2), text(arguments, 3)), 1);
  }

  @Override
  public void close() throws HiveException {
    // Hive also closes a function that it has only compiled.
    for (int check = 0; lastPosition > 0 && check < checks.size(); check++) {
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

  private long number(Object[] arguments, int index) {
    return PrimitiveObjectInspectorUtils.getLong(
        arguments[index], (PrimitiveObjectInspector) inputs[index]);
  }

  private String text(Object[] arguments, int index) {
    return PrimitiveObjectInspectorUtils.getString(
        arguments[index], (PrimitiveObjectInspector) inputs[index]);
  }
}
