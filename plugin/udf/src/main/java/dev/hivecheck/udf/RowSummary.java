package dev.hivecheck.udf;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.RowChecker;
import dev.hivecheck.compare.RowFigures;
import dev.hivecheck.compare.RowJudge;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.link.SideSum;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Signatures;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The fields of {@code hivecheck_compare}'s result for one row after another. */
public final class RowSummary {
  private static final byte[] EMPTY = new byte[0];
  private static final String SOURCE = "source:";
  private static final String TARGET = "target:";

  private final RowJudge judge;
  private final Signatures signatures = new Signatures();

  private final Supplier<Sample> lastSample = this::sampleOfLastRow;
  private Bytes lastRow = new Bytes();

  public long rows;
  public long entries;
  public long sourceDigest;
  public long targetDigest;
  public byte[] signature = EMPTY;
  public byte[] sample = EMPTY;

  /**
   * The rule is a pair's; or, after "source:" or "target:", that of two tables, of which one side
   * is summed.
   */
  public RowSummary(String rule) {
    boolean oneSide = rule.startsWith(SOURCE) || rule.startsWith(TARGET);
    judge =
        oneSide
            ? new SideSum(LinkRule.decode(rule.substring(SOURCE.length())), rule.startsWith(SOURCE))
            : new RowChecker(PairRule.decode(rule));
  }

  static ObjectInspector type() {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(
            "struct<entries:bigint,source:bigint,target:bigint,signature:string,sample:string,elements:bigint>"));
  }

  public void compute(Bytes row, byte[] json, int jsonStart, int jsonLength) {
    RowFigures figures = judge.check(row, json, jsonStart, jsonLength);
    lastRow = row;
    rows = figures.rows();
    entries = figures.entries();
    sourceDigest = figures.sourceDigest();
    targetDigest = figures.targetDigest();
    Signatures.Group group =
        signatures.next(figures.differences(), lastSample, figures.foundPaths());
    signature = group.signature;
    sample = group.sample;
  }

  private Sample sampleOfLastRow() {
    return requireNonNull(judge.sample(lastRow));
  }
}
