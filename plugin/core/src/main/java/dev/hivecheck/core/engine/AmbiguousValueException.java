package dev.hivecheck.core.engine;

import dev.hivecheck.core.common.HivecheckException;

/**
 * A row reached the client in a form that two different values share. Checks that do not fetch it
 * are unharmed.
 */
public final class AmbiguousValueException extends HivecheckException {
  public AmbiguousValueException(String what) {
    super(
        "A row has "
            + what
            + ", which the server cannot send to a client unchanged; use the udf method");
  }
}
