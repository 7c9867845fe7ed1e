package dev.hivecheck.core.run;

import dev.hivecheck.core.common.Inputs;
import dev.hivecheck.core.common.Stamp;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.LongRange;

/**
 * Looks out for a change to some inputs. It polls, which works alike on every system and in mounted
 * folders, where notifications come late or never.
 */
final class Saves {
  /** Between polls. A save is taken to be over when nothing has changed for the shortest. */
  private static final LongRange PAUSE_MILLIS = LongRange.of(150, 1_000);

  /** A pause is this many times as long as the poll before it. */
  private static final int PAUSE_RATIO = 50;

  private final List<Inputs> inputs;
  private Map<Path, Stamp> changes = Map.of();
  private long nextPoll = now();

  Saves(List<Inputs> inputs) {
    this.inputs = inputs;
  }

  /** Whether one has been seen. This is cheap, however often it is asked. */
  boolean any() {
    long start = now();
    if (changes.isEmpty() && start >= nextPoll) {
      changes = Inputs.changes(inputs);
      nextPoll = now() + PAUSE_MILLIS.fit(PAUSE_RATIO * (now() - start));
    }
    return !changes.isEmpty();
  }

  /** Waits for one, and then until the editor has finished. Returns the files that differ. */
  Set<Path> await() throws InterruptedException {
    while (!any()) {
      Thread.sleep(Math.max(1, nextPoll - now()));
    }
    Map<Path, Stamp> before;
    do {
      Thread.sleep(PAUSE_MILLIS.getMinimum());
      before = changes;
      changes = Inputs.changes(inputs);
    } while (!changes.equals(before));
    return changes.keySet();
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
