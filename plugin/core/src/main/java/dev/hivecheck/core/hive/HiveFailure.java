package dev.hivecheck.core.hive;

import dev.hivecheck.core.HivecheckException;

/**
 * A statement or a connection failed. No cause is attached: the driver's exceptions quote passwords
 * and rows.
 */
public final class HiveFailure extends HivecheckException {
  /** How far the statement got. */
  public enum Stage {
    /** Hive would not compile or allow it. The session is still good. */
    REFUSED,
    /** It failed while it ran. The session is still good. */
    RUNNING,
    /** The connection was lost or given up. */
    DISCONNECTED
  }

  private final Stage stage;

  HiveFailure(Stage stage, String message) {
    super(message);
    this.stage = stage;
  }

  /** For a caller that has another way to go after a refusal, but none without its session. */
  public static void rethrowIfDisconnected(HivecheckException error) {
    if (error instanceof HiveFailure failure && failure.stage == Stage.DISCONNECTED) {
      throw failure;
    }
  }

  public Stage stage() {
    return stage;
  }
}
