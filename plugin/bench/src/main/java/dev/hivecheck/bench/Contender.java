package dev.hivecheck.bench;

import java.util.function.Supplier;

/**
 * One way to do a job. Running it verifies its answer, and returns a remark on that, or nothing.
 */
record Contender(String name, Supplier<String> run) {
  String runOnce() {
    return run.get();
  }

  Contender named(String other) {
    return new Contender(other, run);
  }
}
