package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Sample;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows with one kind of difference in one entry, and a few of them as examples. */
public record Evidence(Kind kind, Optional<String> entry, long rows, List<Example> examples) {
  /**
   * One row.
   *
   * @param detail words on the difference, which hold no data
   */
  public record Example(
      Map<String, @Nullable String> key,
      Optional<Shown> expected,
      Optional<Shown> actual,
      Optional<String> detail) {}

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

  static Evidence of(Tally.Group group, List<String> keyNames, boolean showValues) {
    Difference first = group.samples().get(0).differences().get(0);
    List<Example> examples = new ArrayList<>();
    for (Sample sample : group.samples()) {
      Map<String, @Nullable String> key = new LinkedHashMap<>();
      IntStream.range(0, sample.key().size())
          .forEach(i -> key.put(keyNames.get(i), sample.key().get(i)));
      Difference difference = sample.differences().get(0);
      examples.add(
          new Example(
              key,
              Shown.of(difference.expected(), showValues),
              Shown.of(difference.actual(), showValues),
              Optional.ofNullable(difference.detail())));
    }
    return new Evidence(
        first.kind(),
        Optional.ofNullable(first.entry()),
        group.rows(),
        examples.stream().distinct().toList());
  }

  static Evidence ofGap(String gap) {
    return new Evidence(
        Kind.EMPTY,
        Optional.empty(),
        0,
        List.of(new Example(Map.of(), Optional.empty(), Optional.empty(), Optional.of(gap))));
  }
}
