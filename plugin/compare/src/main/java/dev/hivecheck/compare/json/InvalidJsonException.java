package dev.hivecheck.compare.json;

/** Text that is not JSON, or is past a limit. The message never quotes the text. */
public final class InvalidJsonException extends Exception {
  private final int offset;

  InvalidJsonException(String reason, int offset) {
    // A table can hold millions of such rows, so no stack trace is made.
    super(reason, null, false, false);
    this.offset = offset;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  /** The index of the character near which reading stopped. */
  public int offset() {
    return offset;
  }
}
