package dev.hivecheck.compare.fast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.cell.Bytes;
import java.util.Arrays;

/** Numbers keys, and finds them again by their bytes: a hash table with no objects. */
final class KeyIndex {
  static final int ABSENT = -1;

  private static final long ODD = 0x9e3779b97f4a7c15L;
  private static final int WORDS_PER_KEY = 4;

  /** So that few keys collide. A mispredicted branch costs as much as the rest of a look-up. */
  private static final int SLOTS_PER_KEY = 8;

  private final Bytes texts = new Bytes();
  private int[] slots = new int[0];

  /** For each key: its two short words, its length and its start as one, and its digest. */
  private long[] keys = new long[0];

  private int shift;
  private int size;

  KeyIndex() {
    grow();
  }

  int size() {
    return size;
  }

  /** The bytes that the keys take, by and large. */
  long weight() {
    return texts.length()
        + (long) size * (WORDS_PER_KEY * Long.BYTES + SLOTS_PER_KEY * Integer.BYTES);
  }

  int find(Bytes in, int start, int length) {
    return slots[slotOf(in, start, length)];
  }

  /** The same for {@link Bytes#SHORT} text, given as its two words. */
  int findShort(long low, long high, int length) {
    for (int slot = shortSlot(low, high, length); ; slot = (slot + 1) & (slots.length - 1)) {
      int key = slots[slot];
      if (key == ABSENT || startsWith(key, low, high, length)) {
        return key;
      }
    }
  }

  /** Adds a key that is not there yet, as number {@code size()}. */
  int add(Bytes in, int start, int length) {
    if (WORDS_PER_KEY * size == keys.length) {
      grow();
    }
    int at = WORDS_PER_KEY * size;
    keys[at] = in.lowWord(start, length);
    keys[at + 1] = in.highWord(start, length);
    keys[at + 2] = (long) length << Integer.SIZE | texts.length();
    keys[at + 3] = Digest.of(in, start, length);
    texts.append(in.array(), start, length);
    slots[slotOf(in, start, length)] = size;
    return size++;
  }

  void add(String key) {
    Bytes utf8 = Bytes.of(key.getBytes(UTF_8));
    add(utf8, 0, utf8.length());
  }

  long digest(int key) {
    return keys[WORDS_PER_KEY * key + 3];
  }

  String text(int key) {
    return texts.text(start(key), length(key));
  }

  private int start(int key) {
    return (int) keys[WORDS_PER_KEY * key + 2];
  }

  private int length(int key) {
    return (int) (keys[WORDS_PER_KEY * key + 2] >>> Integer.SIZE);
  }

  private void grow() {
    int capacity = Math.max(2 * size, 128);
    keys = Arrays.copyOf(keys, WORDS_PER_KEY * capacity);
    slots = new int[SLOTS_PER_KEY * capacity];
    Arrays.fill(slots, ABSENT);
    shift = Long.numberOfLeadingZeros(slots.length - 1L);
    for (int key = 0; key < size; key++) {
      slots[slotOf(texts, start(key), length(key))] = key;
    }
  }

  private int shortSlot(long low, long high, int length) {
    return (int)
        ((((low ^ (low >>> 29)) + Long.rotateLeft(high * ODD, 29) + length) * ODD) >>> shift);
  }

  private boolean startsWith(int key, long low, long high, int length) {
    int at = WORDS_PER_KEY * key;
    return ((keys[at] ^ low) | (keys[at + 1] ^ high) | (length(key) ^ length)) == 0;
  }

  private int slotOf(Bytes in, int start, int length) {
    long low = in.lowWord(start, length);
    long high = in.highWord(start, length);
    int slot =
        length <= Bytes.SHORT
            ? shortSlot(low, high, length)
            : (int) (Digest.of(in, start, length) >>> shift);
    for (int key = slots[slot]; key != ABSENT; key = slots[slot]) {
      if (startsWith(key, low, high, length)
          && (length <= Bytes.SHORT || texts.matches(start(key), in, start, length))) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
