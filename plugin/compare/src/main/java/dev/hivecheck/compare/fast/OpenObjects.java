package dev.hivecheck.compare.fast;

import java.util.Arrays;

/** The keys that the objects now being read have had so far, to find one that is repeated. */
final class OpenObjects {
  /** Each key is compared with all before it, so a larger object is left to the plain code. */
  static final int MAX_KEYS = Long.SIZE;

  private long[] digests = new long[MAX_KEYS];

  /**
   * Notes a key of an object whose keys go from {@code first} up to {@code next}. The objects in
   * its value then start at {@code next + 1}. False if the key may be there already.
   */
  boolean add(long digest, int first, int next) {
    if (next == digests.length) {
      digests = Arrays.copyOf(digests, 2 * next);
    }
    digests[next] = digest;
    int at = first;
    while (digests[at] != digest) {
      at++;
    }
    return at == next && next - first < MAX_KEYS;
  }
}
