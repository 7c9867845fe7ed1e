package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Json;

/** 64-bit digests. A sum of them, wrapping around, is free of the order of its terms. */
public final class Digest {
  /** Stands for the text of {@code null} and NULL, so that neither is the string "null". */
  public static final long NULL = 0x6a09e667f3bcc908L;

  /** Is added for a struct that is not NULL, whatever its fields hold. */
  public static final long STRUCT = 0x3c6ef372fe94f82bL;

  /** Each item of an array is bound to the digest of those before it, and the first to this. */
  public static final long EMPTY_ARRAY = 0x510e527fade682d1L;

  private static final long ENTRIES = 0x9b05688c2b3e6c1fL;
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

  /** Of a packed cell's exact value, in any order of its entries. */
  public static long ofCell(Bytes row, int cell) {
    CellType type = Packed.typeAt(row, cell);
    if (type == CellType.NULL) {
      return NULL;
    }
    return type.isNested()
        ? ofParts(row, cell, type == CellType.ARRAY)
        : of(row, Packed.content(cell), Packed.sizeAt(row, cell));
  }

  private static long ofParts(Bytes row, int cell, boolean array) {
    long digest = array ? EMPTY_ARRAY : 0;
    int part = Packed.content(cell);
    for (int left = Packed.sizeAt(row, cell); left > 0; left -= array ? 1 : 2) {
      long first = ofCell(row, part);
      part = Packed.skip(row, part, 1);
      if (array) {
        digest = bind(digest, first);
      } else {
        digest += bind(first, ofCell(row, part));
        part = Packed.skip(row, part, 1);
      }
    }
    return array ? digest : ofEntries(digest);
  }

  /** Of a nested map or struct, from the sum of its values' digests, each bound to its name's. */
  public static long ofEntries(long sum) {
    return bind(ENTRIES, sum);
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
