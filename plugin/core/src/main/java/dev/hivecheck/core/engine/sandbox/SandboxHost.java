package dev.hivecheck.core.engine.sandbox;

/**
 * An engine that stays up from one run to the next. Runs take turns in it with guests, the user's
 * own sessions, so that neither sees the other at work.
 */
public interface SandboxHost extends AutoCloseable {
  /** How a guest connects. It is the same for as long as the host is open. */
  record Login(String url, String user, String password) {}

  /**
   * Makes guests wait, and gives an empty warehouse. Closing the sandbox leaves the engine and its
   * tables as they are.
   *
   * @param showValues whether its errors may quote data
   * @param checkpoint runs between statements, and may throw to end the work
   */
  Sandbox lend(boolean showValues, Runnable checkpoint);

  /** Lets guests query the tables that are there, until the next {@link #lend}. */
  Login admitGuests();

  @Override
  void close();
}
