package dev.hivecheck.compare;

/** What the plugin and the function jar must agree on. */
public final class Protocol {
  /** Raise it with any change to the functions' arguments or results, or to a rule of equality. */
  public static final String VERSION = "1";

  private Protocol() {}
}
