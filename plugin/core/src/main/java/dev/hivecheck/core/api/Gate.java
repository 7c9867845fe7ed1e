package dev.hivecheck.core.api;

/** The goals whose verdicts pass or fail a build. Each has reports of its own. */
public enum Gate {
  VERIFY,
  FUZZ
}
