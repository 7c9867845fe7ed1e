package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.Json;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** As much of a value as evidence needs: its type, its length, and a bounded part of its text. */
public final class Excerpt {
  public static final int MAX_CHARACTERS = 200;
  private static final int LEAD_IN = 40;

  private final String type;
  private final int length;
  private final String text;

  private Excerpt(String type, int length, String text) {
    this.type = type;
    this.length = length;
    this.text = text;
  }

  /** Keeps the part of a long text that lies around the index {@code focus}. */
  public static Excerpt of(String type, String text, int focus) {
    return new Excerpt(type, text.codePointCount(0, text.length()), clip(text, focus));
  }

  public static Excerpt of(Json value, int focus) {
    return of(value.type().name().toLowerCase(Locale.ROOT), value.text(), focus);
  }

  public static Excerpt of(Cell value, int focus) {
    return of(
        value.type().name().toLowerCase(Locale.ROOT),
        value.isNull() ? "NULL" : value.exactText(),
        focus);
  }

  /** The index at which two texts part. */
  public static int firstDifference(String left, String right) {
    int at = 0;
    while (at < left.length() && at < right.length() && left.charAt(at) == right.charAt(at)) {
      at++;
    }
    return at;
  }

  static String clip(String text, int focus) {
    if (text.length() <= MAX_CHARACTERS && focus <= MAX_CHARACTERS) {
      return text;
    }
    int start = focus < MAX_CHARACTERS - LEAD_IN ? 0 : boundary(text, focus - LEAD_IN);
    int end = boundary(text, start + MAX_CHARACTERS);
    return (start > 0 ? "…" : "") + text.substring(start, end) + (end < text.length() ? "…" : "");
  }

  private static int boundary(String text, int index) {
    if (index >= text.length()) {
      return text.length();
    }
    return Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
  }

  public String type() {
    return type;
  }

  /** The length of the whole value, in characters. */
  public int length() {
    return length;
  }

  public String text() {
    return text;
  }

  static List<Object> encode(@Nullable Excerpt excerpt) {
    return excerpt == null
        ? Collections.emptyList()
        : Arrays.asList(excerpt.type, excerpt.length, excerpt.text);
  }

  static @Nullable Excerpt decode(Json encoded) {
    return encoded.items().isEmpty()
        ? null
        : new Excerpt(
            encoded.item(0).text(),
            Integer.parseInt(encoded.item(1).text()),
            encoded.item(2).text());
  }
}
