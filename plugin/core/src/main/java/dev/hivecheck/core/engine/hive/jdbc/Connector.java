package dev.hivecheck.core.engine.hive.jdbc;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.engine.Session;
import java.time.Duration;
import java.util.Optional;

/**
 * Opens sessions on one server.
 *
 * @param timeout for each statement
 * @param onTimeout run in place of a cancel, where a cancel cannot be trusted
 */
public record Connector(
    HiveDriver driver,
    Endpoint endpoint,
    Duration timeout,
    boolean showValues,
    Console console,
    Optional<Runnable> onTimeout) {
  public Session open() {
    JdbcSession session = new JdbcSession(this);
    session.connect();
    return session;
  }
}
