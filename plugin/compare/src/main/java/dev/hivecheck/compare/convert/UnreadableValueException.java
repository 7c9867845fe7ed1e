package dev.hivecheck.compare.convert;

/** A step cannot read its value. The message follows "the value is", and never quotes it. */
public final class UnreadableValueException extends Exception {
  UnreadableValueException(String reason) {
    // A table can hold millions of such values, so no stack trace is made.
    super(reason, null, false, false);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
