package dev.hivecheck.core.engine.sandbox;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.engine.Engine;
import dev.hivecheck.core.engine.Session;

/**
 * An engine that hivecheck has started itself, and that writes below the build's folder only.
 * Scripts and fixtures run nowhere else.
 */
public interface Sandbox extends Engine {
  /** Drops all that earlier sessions have made. */
  void empty();

  Translator translator();

  /** Throws, with the step's place, if it fails. */
  void run(Step step, Session session, Console console);

  /** Throws if a value does not come back from the table as it went in. */
  void load(FixtureRows rows, Session session);

  /**
   * Opens a session that traces lineage. It makes and drops tables, so it needs a sandbox to
   * itself.
   */
  Analyser analyser();
}
