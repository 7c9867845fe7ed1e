package dev.hivecheck.core.result;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.common.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows with one kind of difference in one entry, and a few of them as examples. */
public record Evidence(Kind kind, Optional<String> entry, long rows, List<Example> examples) {
  /**
   * One row.
   *
   * @param original the JSON's value, where a column's steps have changed it or cannot read it
   * @param detail words on the difference, which hold no data
   */
  public record Example(
      Map<String, @Nullable String> key,
      Optional<Shown> original,
      Optional<Shown> expected,
      Optional<Shown> actual,
      Optional<String> detail) {
    static Example of(
        Map<String, @Nullable String> key, Difference difference, boolean showValues) {
      return new Example(
          key,
          Shown.of(difference.original(), showValues),
          Shown.of(difference.expected(), showValues),
          Shown.of(difference.actual(), showValues),
          Optional.ofNullable(difference.detail()));
    }
  }

  /** A value. Where values are hidden it has no text, so no report can show any. */
  public record Shown(String type, int length, Optional<String> text) {
    static Optional<Shown> of(@Nullable Excerpt excerpt, boolean showValues) {
      if (excerpt == null) {
        return Optional.empty();
      }
      boolean shown = showValues || excerpt.type().equals("null");
      return Optional.of(
          new Shown(
              excerpt.type(),
              excerpt.length(),
              shown ? Optional.of(excerpt.text()) : Optional.empty()));
    }

    /** The text, or else the type and length. A boolean's length would give its value away. */
    public String display() {
      return text.orElseGet(
          () ->
              "<"
                  + type
                  + (type.equals("boolean") ? "" : ", " + Words.count(length, "character"))
                  + ">");
    }
  }

  /** A row's key, as in {@code id=7, sku=a}. */
  public static String text(Map<String, @Nullable String> key) {
    return key.entrySet().stream()
        .map(part -> part.getKey() + "=" + requireNonNullElse(part.getValue(), "NULL"))
        .collect(joining(", "));
  }

  public static Evidence of(Tally.Group group, Disclosure disclosure) {
    Difference first = group.samples().get(0).differences().get(0);
    return new Evidence(
        first.kind(),
        disclosure.entry(first),
        group.rows(),
        group.samples().stream()
            .map(
                row ->
                    Example.of(
                        disclosure.key(row.key()),
                        row.differences().get(0),
                        disclosure.showValues()))
            .distinct()
            .toList());
  }

  Evidence withoutExamples() {
    return new Evidence(kind, entry, rows, List.of());
  }

  static Evidence ofGap(String gap) {
    return new Evidence(
        Kind.EMPTY,
        Optional.empty(),
        0,
        List.of(
            new Example(
                Map.of(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.of(gap))));
  }
}
