package dev.hivecheck.compare;

/** What the plugin and the function jar must agree on. */
public final class Protocol {
  /** Raise it with any change to the functions' arguments or results, or to a rule of equality. */
  public static final String VERSION = "7";

  /** What {@code hivecheck_compare} is to do, before the rule that it does it by. */
  public static final String SUM_SOURCE = "source:";

  public static final String SUM_TARGET = "target:";
  public static final String SUM_JOINTLY = "joint";

  /**
   * The buckets by which each of two tables is summed. A hundred bad rows leave 98.8% of them
   * equal; and a task's sums stay well within the groups that Hive keeps in memory.
   */
  public static final int BUCKETS = 8_192;

  private static final String SEAL = "v" + VERSION + ":";

  private Protocol() {}

  /**
   * Marks a rule with the version. A server can hold classes of two jars at once, so asking one
   * function for its version says nothing sure of the others. With the mark, those of another jar
   * fail.
   */
  public static String seal(String rule) {
    return SEAL + rule;
  }

  public static String unseal(String sealed) {
    if (!sealed.startsWith(SEAL)) {
      throw new IllegalArgumentException(
          "hivecheck's functions have version " + VERSION + ", and the query is for another");
    }
    return sealed.substring(SEAL.length());
  }
}
