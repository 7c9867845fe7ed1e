package dev.hivecheck.core.common;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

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

  /**
   * Words any failure for a user. The message of an unforeseen one may quote a row, so it is left
   * out.
   */
  public static HivecheckException of(Throwable failure) {
    Throwable root = requireNonNull(ExceptionUtils.getRootCause(failure));
    if (root instanceof HivecheckException own) {
      return own;
    }
    if (root instanceof OutOfMemoryError) {
      return new HivecheckException(
          "Maven ran out of memory; give it more, as with MAVEN_OPTS=-Xmx2g");
    }
    String place =
        Stream.of(root.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.hivecheck."))
            .limit(3)
            .map(frame -> "\n  at " + frame)
            .collect(joining());
    return new HivecheckException(
        "hivecheck failed with "
            + root.getClass().getName()
            + ", which is a fault of its own"
            + place);
  }
}
