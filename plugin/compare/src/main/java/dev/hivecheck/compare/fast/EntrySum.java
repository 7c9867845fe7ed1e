package dev.hivecheck.compare.fast;

import java.util.BitSet;

/** Adds up the entries of one expected row after another, as a target's checksum does. */
abstract class EntrySum {
  /** The results, after {@link #sumRow} has returned true. */
  long count;

  long digests;

  /** Comes before the document is walked. */
  abstract void startDocument();

  /** For the walker's present row. False if the target may not be able to hold it. */
  abstract boolean sumRow(BitSet foundPaths);
}
