package dev.hivecheck.compare.scan;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairComparator;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.RowJudge;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.fast.FastComparator;
import dev.hivecheck.compare.tally.Sample;
import org.jspecify.annotations.Nullable;

/** Checks packed rows against the JSON beside them. */
public final class RowChecker implements RowJudge {
  private final PairRule rule;
  private final FastComparator fast;
  private final PairComparator plain;
  private final Outcome outcome;

  public RowChecker(PairRule rule) {
    this.rule = rule;
    this.fast = FastComparator.of(rule);
    this.plain = new PairComparator(rule.expected());
    this.outcome = new Outcome(rule.allowed());
  }

  @Override
  public Outcome check(Bytes row, byte[] json, int start, int length) {
    int target = Packed.skip(row, 0, rule.keyCells());
    long key = Digest.of(row, 0, target);
    outcome.startRow(key);
    if (!fast.compare(json, start, length, row, target, outcome)) {
      outcome.startRow(key);
      plain.compare(json, start, length, Packed.read(row, target, rule.targetCells()), outcome);
    }
    return outcome;
  }

  @Override
  public @Nullable Sample sample(Bytes row) {
    return outcome.differs()
        ? Sample.of(Packed.read(row, 0, rule.keyCells()), outcome.differences())
        : null;
  }
}
