package dev.hivecheck.core.result;

import java.util.Locale;

/** The verdict on a check or a run, from best to worst. */
public enum Status {
  PASSED,
  WARNED,
  FAILED,
  ERROR;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
