package dev.hivecheck.compare.fast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import java.util.Arrays;

/** Numbers the keys that lie in a buffer, and finds them again: a hash table with no objects. */
final class KeyIndex {
  static final int ABSENT = -1;

  private static final long ODD = 0x9e3779b97f4a7c15L;

  private final Bytes buffer;
  private int[] slots = new int[0];

  /** For each key: its two short words, and then its length and its start as one. */
  private long[] keys = new long[0];

  private int shift;
  private int size;

  KeyIndex(Bytes buffer) {
    this.buffer = buffer;
  }

  /**
   * Empties the index, and makes room for this many keys. At most one slot in four is used, so few
   * keys collide.
   */
  void reset(int capacity) {
    int slotCount = Integer.highestOneBit(capacity + 1) << (capacity < 1 << 20 ? 3 : 2);
    if (slotCount > slots.length) {
      slots = new int[slotCount];
    }
    if (3 * capacity > keys.length) {
      keys = new long[4 * capacity];
    }
    Arrays.fill(slots, 0, slotCount, ABSENT);
    shift = Long.numberOfLeadingZeros(slotCount - 1L);
    size = 0;
  }

  int size() {
    return size;
  }

  /** Adds a key as number {@code size()}. False if it is there already. */
  boolean add(int start, int length) {
    long low = buffer.lowWord(start, length);
    long high = buffer.highWord(start, length);
    int slot = slotOf(low, high, start, length);
    if (slots[slot] != ABSENT) {
      return false;
    }
    keys[3 * size] = low;
    keys[3 * size + 1] = high;
    keys[3 * size + 2] = (long) length << Integer.SIZE | start;
    slots[slot] = size++;
    return true;
  }

  /** Appends a key to the buffer, where it must stay, and adds it. */
  void addConstant(String key) {
    byte[] utf8 = key.getBytes(UTF_8);
    int start = buffer.length();
    buffer.append(utf8, 0, utf8.length);
    add(start, utf8.length);
  }

  int find(int start, int length) {
    return slots[
        slotOf(buffer.lowWord(start, length), buffer.highWord(start, length), start, length)];
  }

  boolean contains(int start, int length) {
    return size > 0 && find(start, length) != ABSENT;
  }

  String text(int key) {
    return buffer.text(start(key), length(key));
  }

  /** Where the key's text ends. */
  int end(int key) {
    return start(key) + length(key);
  }

  private int start(int key) {
    return (int) keys[3 * key + 2];
  }

  private int length(int key) {
    return (int) (keys[3 * key + 2] >>> Integer.SIZE);
  }

  private int slotOf(long low, long high, int start, int length) {
    long mixed = (low + Long.rotateLeft(high * ODD, 29) + length) * ODD;
    long hash =
        length <= Bytes.SHORT ? (mixed ^ (mixed >>> 32)) * ODD : Digest.of(buffer, start, length);
    int slot = (int) (hash >>> shift);
    for (int key = slots[slot]; key != ABSENT; key = slots[slot]) {
      boolean sameStart =
          ((keys[3 * key] ^ low) | (keys[3 * key + 1] ^ high) | (length(key) ^ length)) == 0;
      if (sameStart && (length <= Bytes.SHORT || buffer.regionsMatch(start(key), start, length))) {
        break;
      }
      slot = (slot + 1) & (int) (-1L >>> shift);
    }
    return slot;
  }
}
