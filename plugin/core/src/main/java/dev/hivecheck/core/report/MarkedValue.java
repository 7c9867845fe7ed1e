package dev.hivecheck.core.report;

import dev.hivecheck.core.result.Evidence;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A value in three parts, of which the middle one is where it differs from the other side. */
record MarkedValue(String before, String differing, String after, String type) {
  /** What a reader could not see, or could not tell from something else; and what XML forbids. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\p{Mn}\\x{fffe}\\x{ffff}&&[^ ]]");

  static MarkedValue of(Evidence.Shown value, Optional<Evidence.Shown> other) {
    int[] own = value.display().codePoints().toArray();
    int[] others =
        other
            .filter(shown -> value.text().isPresent())
            .orElse(value)
            .display()
            .codePoints()
            .toArray();
    int shorter = Math.min(own.length, others.length);
    int mismatch = Arrays.mismatch(own, others);
    int start = mismatch < 0 ? shorter : mismatch;
    int end =
        (int)
            IntStream.range(0, shorter - start)
                .takeWhile(i -> own[own.length - 1 - i] == others[others.length - 1 - i])
                .count();
    return new MarkedValue(
        visible(new String(own, 0, start)),
        visible(new String(own, start, own.length - start - end)).replace(' ', '␣'),
        visible(new String(own, own.length - end, end)),
        value.text().isPresent() ? value.type() : "hidden");
  }

  static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(match -> String.format("⟨U+%04X⟩", match.group().codePointAt(0)));
  }
}
