package dev.hivecheck.core.api;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.result.CheckResult;

/** Is told what a goal does. Only {@link #print} must be written, and any thread may call it. */
public interface RunListener extends Console {
  /** Each verdict, in the specs' order, once its lines have been printed. */
  default void checkFinished(CheckResult result) {}

  /** Prints a line with no level before it, as a CI runner's commands must be. */
  default void printUnmarked(String line) {
    System.out.println(line);
  }
}
