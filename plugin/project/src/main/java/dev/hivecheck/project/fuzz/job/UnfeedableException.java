package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.core.common.HivecheckException;

/** No document can be brought to a job. The message says why, and what would help. */
public final class UnfeedableException extends HivecheckException {
  public UnfeedableException(String reason) {
    super(reason);
  }
}
