package dev.hivecheck.core.result;

import java.util.ArrayList;
import java.util.List;

/**
 * Bounds the rows that a run keeps for its page, since a backfill may have thousands of failing
 * checks.
 */
public final class RowAllowance {
  /** A check gets no more than this part of what is left, so that later ones get some too. */
  private static final int SHARE = 4;

  private long bytesLeft = 32 << 20;

  /** The check with as many of its rows as fit. */
  public synchronized CheckResult fit(CheckResult check) {
    List<DifferingRow> kept = new ArrayList<>();
    long reserved = bytesLeft - bytesLeft / SHARE;
    for (DifferingRow row : check.listedRows()) {
      long size = row.size();
      if (bytesLeft - size < reserved) {
        break;
      }
      bytesLeft -= size;
      kept.add(row);
    }
    return check.withListedRows(kept);
  }
}
