package dev.hivecheck.core.common;

/** Where a run talks to its user. */
public interface Console {
  /** How much a line matters. */
  enum Level {
    DEBUG,
    INFO,
    WARN,
    ERROR
  }

  /** Prints one line as it is. Use {@link #say} for text that may hold a user's data. */
  void print(Level level, String line);

  default void say(Level level, String text) {
    Words.printable(text).lines().forEach(line -> print(level, line));
  }

  default void info(String text) {
    say(Level.INFO, text);
  }
}
