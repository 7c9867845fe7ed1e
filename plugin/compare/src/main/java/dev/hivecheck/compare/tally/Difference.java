package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way in which one row differs. */
public final class Difference {
  /** By kind, then by entry. Differences that tie belong to one group of evidence. */
  static final Comparator<Difference> BY_GROUP =
      Comparator.comparing(Difference::kind)
          .thenComparing(
              difference -> difference.entry, Comparator.nullsFirst(Comparator.naturalOrder()));

  private final Kind kind;
  private final @Nullable String entry;
  private final @Nullable Excerpt original;
  private final @Nullable Excerpt expected;
  private final @Nullable Excerpt actual;
  private final @Nullable String detail;

  private Difference(
      Kind kind,
      @Nullable String entry,
      @Nullable Excerpt original,
      @Nullable Excerpt expected,
      @Nullable Excerpt actual,
      @Nullable String detail) {
    this.kind = kind;
    this.entry = entry;
    this.original = original;
    this.expected = expected;
    this.actual = actual;
    this.detail = detail;
  }

  /** A difference in one key, field or column. */
  public static Difference inEntry(
      Kind kind, String entry, @Nullable Excerpt expected, @Nullable Excerpt actual) {
    return new Difference(kind, Excerpt.clip(entry, 0), null, expected, actual, null);
  }

  /** A value that one of its column's steps cannot read, so that nothing is expected of it. */
  public static Difference unreadable(
      String entry, Excerpt original, @Nullable Excerpt actual, String reason) {
    return new Difference(
        Kind.DIFFERENT_VALUE, Excerpt.clip(entry, 0), original, null, actual, reason);
  }

  /** This difference, with the JSON's value that the expected one was worked out from. */
  public Difference from(Excerpt value) {
    return new Difference(kind, entry, value, expected, actual, detail);
  }

  /** A difference in a row as a whole. The detail must hold no data. */
  public static Difference inRow(
      Kind kind, @Nullable Excerpt expected, @Nullable Excerpt actual, @Nullable String detail) {
    return new Difference(kind, null, null, expected, actual, detail);
  }

  public Kind kind() {
    return kind;
  }

  public @Nullable String entry() {
    return entry;
  }

  /** The JSON's value, where a column's steps have changed it or cannot read it. */
  public @Nullable Excerpt original() {
    return original;
  }

  /** What the target should hold, where the source has a value. */
  public @Nullable Excerpt expected() {
    return expected;
  }

  /** The target's value, where it has one. */
  public @Nullable Excerpt actual() {
    return actual;
  }

  public @Nullable String detail() {
    return detail;
  }

  public static List<Difference> sorted(List<Difference> differences) {
    List<Difference> sorted = new ArrayList<>(differences);
    sorted.sort(BY_GROUP);
    return sorted;
  }

  public List<?> encode() {
    return Arrays.asList(
        kind,
        entry,
        Excerpt.encode(original),
        Excerpt.encode(expected),
        Excerpt.encode(actual),
        detail);
  }

  public static Difference decode(Json encoded) {
    return new Difference(
        Kind.of(encoded.item(0).text()),
        encoded.item(1).textOrNull(),
        Excerpt.decode(encoded.item(2)),
        Excerpt.decode(encoded.item(3)),
        Excerpt.decode(encoded.item(4)),
        encoded.item(5).textOrNull());
  }
}
