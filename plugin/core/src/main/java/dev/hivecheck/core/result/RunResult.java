package dev.hivecheck.core.result;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The verdict on a run.
 *
 * @param message what kept the run as a whole from a verdict
 */
public record RunResult(
    Optional<String> server,
    Map<String, String> variables,
    List<CheckResult> checks,
    Optional<String> message) {
  public static RunResult error(String message, List<CheckResult> finished) {
    return new RunResult(Optional.empty(), Map.of(), finished, Optional.of(message));
  }

  /** The worst status of any check. A run with none has proved nothing. */
  public Status status() {
    return message.isPresent()
        ? Status.ERROR
        : checks.stream()
            .map(CheckResult::status)
            .max(Comparator.naturalOrder())
            .orElse(Status.ERROR);
  }

  public long count(Status status) {
    return checks.stream().filter(check -> check.status() == status).count();
  }
}
