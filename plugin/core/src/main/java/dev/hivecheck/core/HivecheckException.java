package dev.hivecheck.core;

import static java.util.Objects.requireNonNull;

/**
 * Something kept hivecheck from a verdict. The message names the cause and, where it can, the fix.
 */
public class HivecheckException extends RuntimeException {
  public HivecheckException(String message) {
    super(message);
  }

  public HivecheckException(Location at, String message) {
    super(at + ": " + message);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
