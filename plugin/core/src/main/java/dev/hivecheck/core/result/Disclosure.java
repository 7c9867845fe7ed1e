package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one check's evidence may show.
 *
 * @param names the entries that the spec or a type names
 */
public record Disclosure(List<String> keyNames, Set<String> names, boolean showValues) {
  private static final Pattern LIKE_A_NAME = Pattern.compile("@?[\\p{L}\\p{Nd}_.-]*");
  private static final int MOST_DIGITS = 4;

  Map<String, @Nullable String> key(List<@Nullable String> values) {
    Map<String, @Nullable String> key = new LinkedHashMap<>();
    IntStream.range(0, Math.min(keyNames.size(), values.size()))
        .forEach(i -> key.put(keyNames.get(i), values.get(i)));
    return key;
  }

  Optional<String> entry(Difference difference) {
    return Optional.ofNullable(difference.entry()).map(name -> entry(difference.kind(), name));
  }

  /**
   * An entry's name, or only its length where it may be data. A JSON key can be an id or an
   * address, and a key that only the target has can be a piece of a value that the job split.
   */
  String entry(Kind kind, String name) {
    boolean plainKey =
        kind != Kind.EXTRA_KEY
            && LIKE_A_NAME.matcher(name).matches()
            && name.codePoints().filter(Character::isDigit).count() <= MOST_DIGITS;
    if (showValues || plainKey || names.contains(name) || keyNames.contains(name)) {
      return name;
    }
    return name.length() > Excerpt.MAX_CHARACTERS
        ? "<name, over " + Excerpt.MAX_CHARACTERS + " characters>"
        : "<name, " + Words.count(name.codePoints().count(), "character") + ">";
  }
}
