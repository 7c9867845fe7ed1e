package dev.hivecheck.core.proof;

import dev.hivecheck.core.HivecheckException;

/**
 * A row reached the client in a form that two different values share. Checks that do not fetch it
 * are unharmed.
 */
public final class UnfaithfulValue extends HivecheckException {
  UnfaithfulValue(String what) {
    super(
        "A row has " + what + ", which Hive cannot send to a client unchanged; use the udf method");
  }
}
