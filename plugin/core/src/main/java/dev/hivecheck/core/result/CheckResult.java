package dev.hivecheck.core.result;

import dev.hivecheck.core.spec.CheckInfo;
import java.time.Duration;
import java.util.Optional;

/**
 * The verdict on one check. An error has a message and no findings; a check that was cut short has
 * both.
 *
 * @param time that of the queries in which the check took part
 * @param rowsFile a file of SQL that selects the differing rows
 */
public record CheckResult(
    CheckInfo info,
    Status status,
    Optional<String> method,
    Duration time,
    Optional<String> message,
    Optional<Findings> findings,
    Optional<Provenance> provenance,
    Optional<String> rowsFile) {
  public CheckResult(
      CheckInfo info,
      Status status,
      Optional<String> method,
      Duration time,
      Optional<String> message,
      Optional<Findings> findings) {
    this(info, status, method, time, message, findings, Optional.empty(), Optional.empty());
  }

  public static CheckResult error(
      CheckInfo info, Optional<String> method, Duration time, String message) {
    return new CheckResult(
        info, Status.ERROR, method, time, Optional.of(message), Optional.empty());
  }

  public boolean hasDifferingRows() {
    return findings.filter(found -> found.differingRows() > 0).isPresent();
  }

  /** Whether it failed or warned for its data. */
  public boolean foundFault() {
    return status == Status.FAILED || status == Status.WARNED;
  }

  public CheckResult with(Optional<Provenance> known) {
    return new CheckResult(info, status, method, time, message, findings, known, rowsFile);
  }

  public CheckResult withRowsFile(String file) {
    return new CheckResult(
        info, status, method, time, message, findings, provenance, Optional.of(file));
  }
}
