package dev.hivecheck.core.result;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Trap;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What {@code fuzz} found for one item of {@code tables}.
 *
 * @param name as the ids of its checks start
 * @param info that of its first check
 */
public record FuzzedJob(String name, CheckInfo info, Duration time, Verdict verdict) {
  /** How far it got. */
  public sealed interface Verdict {}

  /** Its spec or its setup is broken. */
  public record Erred(String message) implements Verdict {}

  /** No document could be brought to it. */
  public record Unfed(String reason) implements Verdict {}

  /**
   * It has run on some documents.
   *
   * @param passed the traps that it got right
   * @param unjudged those of which some document gave no row to compare
   * @param skipped those that the spec turns off
   */
  public record Fed(
      int documents,
      List<Trap> passed,
      List<Failure> failures,
      List<Trap> unjudged,
      List<Trap> skipped,
      Optional<Fixture> fixture)
      implements Verdict {}

  /**
   * A trap that the job gets wrong.
   *
   * @param error what went wrong besides the rows, as that the job threw
   * @param warnOnly whether all the checks that it fails have {@code severity: warn}
   * @param document the smallest that was seen to fail, a line for each row; none if values are
   *     hidden
   */
  public record Failure(
      Trap trap,
      List<String> columns,
      List<Location> writtenBy,
      List<Evidence> evidence,
      Optional<String> error,
      boolean warnOnly,
      List<String> document) {
    public Status status() {
      return warnOnly ? Status.WARNED : Status.FAILED;
    }
  }

  /**
   * The failures' documents, in a file.
   *
   * @param load the step of {@code setup} that loads it, once it lies beside the spec
   * @param replaces a step that loads no rows into the same table
   */
  public record Fixture(String file, String load, Optional<Location> replaces) {}

  public Status status() {
    if (verdict instanceof Fed fed) {
      return fed.failures().stream()
          .map(Failure::status)
          .max(Comparator.naturalOrder())
          .orElse(Status.PASSED);
    }
    return verdict instanceof Unfed ? Status.WARNED : Status.ERROR;
  }
}
