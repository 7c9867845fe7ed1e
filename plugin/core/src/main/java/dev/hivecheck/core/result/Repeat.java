package dev.hivecheck.core.result;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.tally.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The kinds of difference in whole rows that an earlier check of the same table has already told
 * of.
 *
 * @param of that check's id
 */
public record Repeat(String of, Set<Kind> kinds) {
  private static final List<Kind> OF_WHOLE_ROWS =
      List.of(Kind.INVALID_JSON, Kind.MISSING_ROW, Kind.EXTRA_ROW);

  /** Marks the repeats among the results of one item of {@code tables}. */
  public static List<CheckResult> mark(List<CheckResult> checks) {
    return IntStream.range(0, checks.size())
        .mapToObj(i -> checks.get(i).withRepeat(find(checks.get(i), checks.subList(0, i))))
        .toList();
  }

  /** A warning does not speak for a failure, and a check that was cut short speaks for none. */
  private static Optional<Repeat> find(CheckResult check, List<CheckResult> earlier) {
    List<Kind> kinds = OF_WHOLE_ROWS.stream().filter(kind -> !rows(check, kind).isEmpty()).toList();
    if (kinds.isEmpty() || check.message().isPresent()) {
      return Optional.empty();
    }
    return earlier.stream()
        .filter(other -> other.status().compareTo(check.status()) >= 0 && other.message().isEmpty())
        .map(
            other ->
                new Repeat(
                    other.info().id(),
                    kinds.stream()
                        .filter(kind -> rows(check, kind).equals(rows(other, kind)))
                        .collect(toSet())))
        .filter(repeat -> !repeat.kinds.isEmpty())
        .max(Comparator.comparingInt(repeat -> repeat.kinds.size()));
  }

  /**
   * What tells the rows of a kind from others. All checks share one pairing of rows, but each may
   * read another document.
   */
  private static List<List<Object>> rows(CheckResult check, Kind kind) {
    return check.findings().stream()
        .flatMap(found -> found.evidence(kind).stream())
        .map(
            group ->
                List.<Object>of(
                    group.rows(),
                    kind == Kind.INVALID_JSON
                        ? group.examples()
                        : group.examples().stream().map(Evidence.Example::key).toList()))
        .toList();
  }
}
