package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import java.util.Arrays;

/**
 * Digests a row's exact text. Either side can compute it by itself, and two rows that agree in it
 * are equal.
 */
final class ExactDigest {

  private final ReconcileRule rule;
  private final long[] columnNames;
  private final long[] ignored;

  ExactDigest(ReconcileRule rule) {
    this.rule = rule;
    columnNames = rule.expected().columnNames().stream().mapToLong(Digest::of).toArray();
    ignored = rule.expected().ignoredNames().stream().mapToLong(Digest::of).sorted().toArray();
  }

  /** Of a packed target row, or of the one that a source row should become. */
  long of(Bytes row) {
    int cell = Packed.skip(row, 0, rule.key().size());
    if (rule.expected() instanceof Expected.JsonObject) {
      return of(row, entries(row, cell));
    }
    long sum = 0;
    for (long name : columnNames) {
      sum +=
          Packed.typeAt(row, cell) == CellType.NULL
              ? 0
              : Digest.bind(name, Digest.ofCell(row, cell));
      cell = Packed.skip(row, cell, 1);
    }
    return of(row, sum);
  }

  /** The same, from a row's key and the sum of its entries' digests. */
  long of(Bytes row, long entries) {
    long key = 0;
    int cell = 0;
    for (int i = 0; i < rule.key().size(); i++) {
      key = Digest.bind(key, Digest.ofCell(row, cell));
      cell = Packed.skip(row, cell, 1);
    }
    return Digest.bind(key, entries);
  }

  private long entries(Bytes row, int target) {
    boolean struct = Packed.typeAt(row, target) == CellType.STRUCT;
    long sum = struct ? Digest.STRUCT : 0;
    int cell = Packed.content(target);
    for (int left = Packed.sizeAt(row, target) / 2; left > 0; left--) {
      long name = Digest.ofCell(row, cell);
      int value = Packed.skip(row, cell, 1);
      boolean counts =
          !(struct && Packed.typeAt(row, value) == CellType.NULL)
              && (ignored.length == 0 || Arrays.binarySearch(ignored, name) < 0);
      sum += counts ? Digest.bind(name, Digest.ofCell(row, value)) : 0;
      cell = Packed.skip(row, value, 1);
    }
    return sum;
  }
}
