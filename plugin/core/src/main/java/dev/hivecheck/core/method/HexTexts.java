package dev.hivecheck.core.method;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.Cell;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Several texts as one. Each is in hexadecimal, so that they can be taken apart whatever they hold.
 */
final class HexTexts {
  private static final Pattern PART = Pattern.compile("([^,]*),");

  private HexTexts() {}

  /** SQL that joins these. */
  static String of(List<String> texts) {
    return texts.isEmpty()
        ? "''"
        : texts.stream()
            .map(text -> "coalesce(hex(" + text + "), 'N')")
            .collect(joining(", ',', ", "concat(", ", ',')"));
  }

  static List<Cell> read(String joined) {
    return PART.matcher(joined)
        .results()
        .map(part -> part.group(1))
        .map(
            hex ->
                Cell.string(
                    hex.equals("N") ? null : new String(HexFormat.of().parseHex(hex), UTF_8)))
        .toList();
  }
}
