package dev.hivecheck.core.common;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Values that no message, log or report may hold, each with what stands in for it. */
public final class Secrets {
  public static final Secrets NONE = new Secrets(Map.of());
  public static final String HIDDEN = "***";

  /** A shorter value is hidden only as a whole word, or it would be found in every other. */
  private static final int DISTINCTIVE_LENGTH = 6;

  private final Map<String, String> standIns;
  private final Pattern any;

  public Secrets(Map<String, String> standIns) {
    this.standIns = Map.copyOf(standIns);
    Stream<String> patterns =
        standIns.keySet().stream()
            .filter(secret -> !secret.isBlank())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(
                secret ->
                    (secret.length() < DISTINCTIVE_LENGTH
                            ? "(?<![\\p{L}\\p{N}])%s(?![\\p{L}\\p{N}])"
                            : "%s")
                        .formatted(Pattern.quote(secret)));
    this.any = Pattern.compile(Stream.concat(patterns, Stream.of("(?!)")).collect(joining("|")));
  }

  public String hideIn(String text) {
    return any.matcher(text)
        .replaceAll(
            match -> Matcher.quoteReplacement(standIns.getOrDefault(match.group(), HIDDEN)));
  }
}
