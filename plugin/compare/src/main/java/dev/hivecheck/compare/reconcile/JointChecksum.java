package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;

/**
 * Ties the digests that several checks have of one row together. Each check's own sums stay the
 * same if a job gives two rows each other's maps; the sum of these does not.
 */
public final class JointChecksum {
  private static final int DIGEST = 2 * Long.BYTES;
  private static final int WIDTH = DIGEST + Integer.BYTES;
  private static final long LOW_HALVES = 0x0f0f0f0f0f0f0f0fL;
  private static final long LETTERS = 0x4040404040404040L;

  private JointChecksum() {}

  /** Writes half a byte to each ASCII character, which no charset of Hive's can change. */
  static void append(long digest, int bucket, Bytes out) {
    out.appendWord((digest & LOW_HALVES) | LETTERS, Long.BYTES);
    out.appendWord(((digest >>> 4) & LOW_HALVES) | LETTERS, Long.BYTES);
    out.appendWord((bucket & 0x0f0f) | (bucket & 0xf0f0) << 12 | LETTERS, Integer.BYTES);
  }

  /** The bucket of the rows. A document that gives one check none may have a fault for another. */
  public static int bucket(Bytes checks) {
    for (int cell = 0; cell < checks.length(); cell = Packed.skip(checks, cell, 1)) {
      if (Packed.sizeAt(checks, cell) > 0) {
        long word = checks.wordAt(Packed.content(cell) + DIGEST);
        return (int) ((word & 0x0f0f) | (word >>> 12 & 0xf0f0));
      }
    }
    return 0;
  }

  /**
   * The sum over the rows, from a packed cell of {@link SideChecksum#rowDigests} for each check.
   */
  public static long of(Bytes checks) {
    long sum = 0;
    for (int row = 0; row < Packed.sizeAt(checks, 0); row += WIDTH) {
      long joint = 0;
      for (int cell = 0; cell < checks.length(); cell = Packed.skip(checks, cell, 1)) {
        // A check that counts other rows than the rest has spoilt its own sum already.
        joint =
            row < Packed.sizeAt(checks, cell)
                ? Digest.bind(joint, Digest.of(checks, Packed.content(cell) + row, WIDTH))
                : joint;
      }
      sum += joint;
    }
    return sum;
  }
}
