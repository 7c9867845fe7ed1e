package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Bytes;
import java.util.Arrays;
import java.util.Set;

/**
 * The keys of one row after another, each with a note for the present row. Rows repeat their keys,
 * so a key is validated and digested only when it is first met.
 */
final class RowKeys {
  /** The note of a key that this row has not had. */
  static final int UNSEEN = 0;

  /** The note of a key that the row's JSON has had. Any other note is a place in the packed row. */
  static final int MET = -1;

  /**
   * Where the keys are data, such as ids, they are forgotten whenever they have taken this much.
   */
  private static final int MAX_BYTES = 1 << 20;

  private final Set<String> ignored;
  private KeyIndex index = new KeyIndex();
  private int ignoredCount;
  private long maxWeight;

  /** For each key: the row that its note is for, and the note, as one. */
  private long[] notes = new long[0];

  private int row;

  /**
   * For each key, one more than the number of the field that it names; 0 until that is asked for.
   */
  private int[] fields = new int[0];

  RowKeys(Set<String> ignored) {
    this.ignored = ignored;
    forget();
  }

  void startRow() {
    if (index.weight() > maxWeight || row == Integer.MAX_VALUE) {
      forget();
    }
    row++;
  }

  private void forget() {
    index = new KeyIndex();
    ignored.forEach(index::add);
    ignoredCount = index.size();
    maxWeight = index.weight() + MAX_BYTES;
    notes = new long[ignoredCount + 1];
    fields = new int[0];
    row = 0;
  }

  /** The number of a {@link Bytes#SHORT} key. Negative if the key is new, or ignored. */
  int findShort(Bytes in, int start, int length) {
    int key = index.findShort(in.lowWord(start, length), in.highWord(start, length), length);
    return isIgnored(key) ? KeyIndex.ABSENT : key;
  }

  /** A key's number, or {@link KeyIndex#ABSENT} if it is not UTF-8. */
  int number(Bytes in, int start, int length) {
    int key = index.find(in, start, length);
    return key == KeyIndex.ABSENT ? learn(in, start, length) : key;
  }

  private int learn(Bytes in, int start, int length) {
    if (!Escapes.isUtf8(in, start, length)) {
      return KeyIndex.ABSENT;
    }
    if (index.size() == notes.length) {
      notes = Arrays.copyOf(notes, 2 * notes.length);
    }
    return index.add(in, start, length);
  }

  /** The number of the name by which a key meets a struct's field. */
  int field(int key) {
    if (key >= fields.length) {
      fields = Arrays.copyOf(fields, notes.length);
    }
    if (fields[key] == 0) {
      Bytes name = new Bytes().append(Equality.fieldName(text(key)));
      fields[key] = number(name, 0, name.length()) + 1;
    }
    return fields[key] - 1;
  }

  boolean isIgnored(int key) {
    return key < ignoredCount;
  }

  int note(int key) {
    return (int) notes[key] == row ? (int) (notes[key] >> Integer.SIZE) : UNSEEN;
  }

  /** Sets a key's note, and returns the one that it had in this row. */
  int swapNote(int key, int note) {
    int old = note(key);
    notes[key] = (long) note << Integer.SIZE | row;
    return old;
  }

  long digest(int key) {
    return index.digest(key);
  }

  String text(int key) {
    return index.text(key);
  }
}
