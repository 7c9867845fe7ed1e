package dev.hivecheck.compare.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing byte buffer that can be read eight bytes at a time, up to its very end. */
public final class Bytes {
  /**
   * Text up to this length is handled as two words, with no loop. Most keys and values are that
   * short, and a loop's mispredicted end would cost more than all their other work.
   */
  public static final int SHORT = 2 * Long.BYTES;

  private static final int PADDING = 4 * SHORT;

  /** Index n + 8 keeps the lowest n bytes of a word, for n from -8 to 16. */
  private static final long[] MASKS =
      IntStream.rangeClosed(-Long.BYTES, SHORT)
          .mapToLong(n -> n <= 0 ? 0 : n >= Long.BYTES ? -1 : (1L << (n << 3)) - 1)
          .toArray();

  private byte[] array = new byte[2 * PADDING];
  private int length;

  public static Bytes of(byte[] content) {
    return new Bytes().append(content, 0, content.length);
  }

  /** The backing array, which the next append may replace. */
  public byte[] array() {
    return array;
  }

  public int length() {
    return length;
  }

  public Bytes truncate(int newLength) {
    length = newLength;
    return this;
  }

  /** Makes room, so that appending this many bytes keeps the backing array. */
  public void reserve(int more) {
    if (more > array.length - PADDING - length) {
      grow(more);
    }
  }

  private void grow(int more) {
    int needed = Math.addExact(length, more + PADDING);
    array = Arrays.copyOf(array, Math.max(needed, needed + needed / 2));
  }

  public Bytes append(byte[] source, int start, int count) {
    reserve(count);
    if (count <= SHORT && start <= source.length - SHORT) {
      long low = LittleEndian.get(source, start);
      long high = LittleEndian.get(source, start + Long.BYTES);
      LittleEndian.set(array, length, low);
      LittleEndian.set(array, length + Long.BYTES, high);
    } else {
      System.arraycopy(source, start, array, length, count);
    }
    length += count;
    return this;
  }

  public Bytes append(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return append(utf8, 0, utf8.length);
  }

  public void appendByte(int value) {
    reserve(1);
    array[length++] = (byte) value;
  }

  /** Appends two lower-case hexadecimal digits for each byte. */
  Bytes appendHex(byte[] source, int start, int count) {
    for (int i = start; i < start + count; i++) {
      appendByte(Character.forDigit((source[i] >> 4) & 0xf, 16));
      appendByte(Character.forDigit(source[i] & 0xf, 16));
    }
    return this;
  }

  /** Appends the lowest {@code count} bytes of a word. */
  public void appendWord(long word, int count) {
    reserve(count);
    LittleEndian.set(array, length, word);
    length += count;
  }

  /** The eight bytes from {@code at}, the first one lowest. */
  public long wordAt(int at) {
    return LittleEndian.get(array, at);
  }

  /** Keeps the lowest {@code count} bytes of a word, for a count from -8 on. */
  public static long mask(int count) {
    return MASKS[Math.min(count, SHORT) + Long.BYTES];
  }

  /** The first eight of {@code count} bytes, with zeros for any that are not there. */
  public long lowWord(int at, int count) {
    return wordAt(at) & MASKS[Math.min(count, SHORT) + Long.BYTES];
  }

  /** The second eight. */
  public long highWord(int at, int count) {
    return wordAt(at + Long.BYTES) & MASKS[Math.min(count, SHORT)];
  }

  /** Whether the {@code count} bytes from {@code left} are those from {@code right} in another. */
  public boolean matches(int left, Bytes other, int right, int count) {
    int done = 0;
    for (; count - done > SHORT; done += Long.BYTES) {
      if (wordAt(left + done) != other.wordAt(right + done)) {
        return false;
      }
    }
    int rest = count - done;
    return ((lowWord(left + done, rest) ^ other.lowWord(right + done, rest))
            | (highWord(left + done, rest) ^ other.highWord(right + done, rest)))
        == 0;
  }

  public boolean isAscii(int start, int count) {
    long bits = 0;
    for (int done = 0; done < count; done += Long.BYTES) {
      bits |= lowWord(start + done, count - done);
    }
    return (bits & 0x8080808080808080L) == 0;
  }

  public String text(int start, int count) {
    return new String(array, start, count, UTF_8);
  }

  public byte[] toArray() {
    return Arrays.copyOf(array, length);
  }
}
