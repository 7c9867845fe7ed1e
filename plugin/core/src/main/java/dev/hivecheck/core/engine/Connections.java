package dev.hivecheck.core.engine;

import dev.hivecheck.core.common.HivecheckException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Opens sessions on an engine, and sees that none is left open: closing this closes them, and so
 * does the end of the JVM, as after Ctrl-C.
 */
public final class Connections implements AutoCloseable {
  private final Engine engine;
  private final Set<Session> open = ConcurrentHashMap.newKeySet();
  private final Thread onInterrupt = new Thread(this::abort, "hivecheck-cancel");
  private volatile @Nullable HivecheckException unreachable;

  public Connections(Engine engine) {
    this.engine = engine;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public Engine engine() {
    return engine;
  }

  /**
   * A failure to connect is not tried again: it would wait once for each table, or lock the
   * account. So logins take turns.
   */
  public synchronized Session open() {
    HivecheckException known = unreachable;
    if (known != null) {
      throw known;
    }
    try {
      Session session = engine.connect();
      open.removeIf(other -> !other.isOpen());
      open.add(session);
      return session;
    } catch (HivecheckException e) {
      unreachable = e;
      throw e;
    }
  }

  private void abort() {
    engine.abort();
    closeAll();
  }

  private void closeAll() {
    unreachable = new HivecheckException("The build was interrupted");
    open.stream()
        .map(
            session -> CompletableFuture.runAsync(session::close, task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  /** Closes the engine too. */
  @Override
  public void close() {
    try (engine) {
      closeAll();
    }
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is running, and does the same.
    }
  }
}
