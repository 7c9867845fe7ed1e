package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.Json;

/** 64-bit digests. A sum of them, wrapping around, is free of the order of its terms. */
public final class Digest {
  /** Stands for the text of {@code null} and NULL, so that neither is the string "null". */
  public static final long NULL = 0x6a09e667f3bcc908L;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private Digest() {}

  public static long of(Bytes bytes, int start, int length) {
    long digest = (length + 1) * GOLDEN_RATIO;
    int done = 0;
    for (; length - done > Bytes.SHORT; done += Long.BYTES) {
      digest = mix(digest ^ bytes.wordAt(start + done));
    }
    return finish(
        digest,
        bytes.lowWord(start + done, length - done),
        bytes.highWord(start + done, length - done));
  }

  /** The same for {@link Bytes#SHORT} text, given as its two words. */
  public static long ofShort(long low, long high, int length) {
    return finish((length + 1) * GOLDEN_RATIO, low, high);
  }

  private static long finish(long digest, long low, long high) {
    return mix(mix(digest ^ low) ^ high);
  }

  public static long of(String text) {
    Bytes utf8 = Bytes.of(text.getBytes(UTF_8));
    return of(utf8, 0, utf8.length());
  }

  public static long of(Json value) {
    return value.is(Json.Type.NULL) ? NULL : of(value.text());
  }

  public static long of(Cell value) {
    return value.isNull() ? NULL : of(value.text());
  }

  /** Ties a value to its name, so that values swapped between two names change the sum. */
  public static long bind(long name, long value) {
    return mix(name * GOLDEN_RATIO + value);
  }

  /** The finaliser of SplitMix64: one to one, and each bit in moves about half the bits out. */
  private static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }
}
