package dev.hivecheck.core.result;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.spec.CheckInfo;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The verdict on one check. An error has a message and no findings; a check that was cut short has
 * both.
 *
 * @param time that of the queries in which the check took part
 */
public record CheckResult(
    CheckInfo info,
    Status status,
    Optional<String> method,
    Duration time,
    Optional<String> message,
    Optional<Findings> findings,
    Optional<Provenance> provenance,
    Optional<RowFiles> rowFiles,
    Optional<Repeat> repeat) {
  public CheckResult(
      CheckInfo info,
      Status status,
      Optional<String> method,
      Duration time,
      Optional<String> message,
      Optional<Findings> findings) {
    this(
        info,
        status,
        method,
        time,
        message,
        findings,
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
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

  public List<DifferingRow> listedRows() {
    return findings.map(Findings::listedRows).orElse(List.of());
  }

  /** Its kinds of difference, less those that it repeats. */
  public List<Kind> ownKinds() {
    return findings.stream()
        .flatMap(found -> found.differences().keySet().stream())
        .filter(kind -> repeat.filter(told -> told.kinds().contains(kind)).isEmpty())
        .toList();
  }

  public boolean onlyRepeats() {
    return repeat.isPresent() && ownKinds().isEmpty();
  }

  public CheckResult with(Optional<Provenance> known) {
    return new CheckResult(info, status, method, time, message, findings, known, rowFiles, repeat);
  }

  public CheckResult with(RowFiles files) {
    return new CheckResult(
        info, status, method, time, message, findings, provenance, Optional.of(files), repeat);
  }

  public CheckResult withRepeat(Optional<Repeat> told) {
    return new CheckResult(
        info, status, method, time, message, findings, provenance, rowFiles, told);
  }

  CheckResult withListedRows(List<DifferingRow> rows) {
    return new CheckResult(
        info,
        status,
        method,
        time,
        message,
        findings.map(found -> found.withListedRows(rows)),
        provenance,
        rowFiles,
        repeat);
  }
}
