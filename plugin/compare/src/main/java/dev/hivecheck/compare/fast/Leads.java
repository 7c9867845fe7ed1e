package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.cell.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What has come next at one place in an object: text such as {@code , "name": }, and the member
 * that it leads to. A program writes its keys in few orders, and text that was valid once need not
 * be read again.
 */
final class Leads {
  /** Where keys come in any order, each of these is tried in vain. */
  private static final int MAX_LEADS = 4;

  /** No longer than the bytes that may be read past the end of a document. */
  static final int MAX_LENGTH = 3 * Bytes.SHORT;

  private @Nullable Lead first;
  private int count;

  private static final class Lead {
    final long low;
    final long high;
    final long lowMask;
    final long highMask;
    final int length;
    final Bytes text;
    final PathNode member;
    final @Nullable Lead other;

    Lead(Bytes text, PathNode member, @Nullable Lead other) {
      this.text = text;
      this.member = member;
      this.other = other;
      length = text.length();
      low = text.lowWord(0, length);
      high = text.highWord(0, length);
      lowMask = Bytes.mask(length);
      highMask = Bytes.mask(length - Long.BYTES);
    }
  }

  /** Takes a known lead. Null if none comes next. */
  @Nullable PathNode take(JsonScanner json) {
    int at = json.position();
    long low = json.buffer.wordAt(at);
    long high = json.buffer.wordAt(at + Long.BYTES);
    for (Lead lead = first; lead != null; lead = lead.other) {
      if ((((low & lead.lowMask) ^ lead.low) | ((high & lead.highMask) ^ lead.high)) == 0
          && (lead.length <= Bytes.SHORT || lead.text.matches(0, json.buffer, at, lead.length))) {
        json.seek(at + lead.length);
        return lead.member;
      }
    }
    return null;
  }

  /** Remembers what the scanner has read from {@code start} on. */
  void learn(JsonScanner json, int start, PathNode member) {
    int length = json.position() - start;
    if (count < MAX_LEADS && length <= MAX_LENGTH) {
      count++;
      first = new Lead(new Bytes().append(json.buffer.array(), start, length), member, first);
    }
  }
}
