package dev.hivecheck.core.run;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.server.MethodChoice;
import dev.hivecheck.core.server.Server;
import dev.hivecheck.core.suite.Spec;
import dev.hivecheck.core.yaml.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sessions that are ready for checks. They are reused, because on a cluster each starts an
 * application.
 */
final class Sessions implements AutoCloseable {
  /** A session, the {@code session} statements that it has run, and the method that it offers. */
  record Ready(Session session, List<String> statements, Method method) {}

  private final Server server;
  private final MethodChoice choice;
  private final boolean showValues;
  private final Console console;
  private final Set<String> announced = ConcurrentHashMap.newKeySet();
  private final List<Ready> idle = new ArrayList<>();
  private final Set<Session> open = ConcurrentHashMap.newKeySet();
  private final Thread onInterrupt = new Thread(this::closeAll, "hivecheck-cancel");
  private volatile @Nullable HivecheckException unreachable;
  private volatile @Nullable String description;

  Sessions(Server server, MethodChoice choice, boolean showValues, Console console) {
    this.choice = choice;
    this.console = console;
    this.server = server;
    this.showValues = showValues;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** The server and its version, once a session has been opened. */
  Optional<String> description() {
    return Optional.ofNullable(description);
  }

  <T> T with(Spec spec, Function<Ready, T> work) {
    Ready ready = takeIdle(spec).orElseGet(() -> prepare(spec));
    ready.session().hiding(spec.secrets());
    try {
      return work.apply(ready);
    } finally {
      if (ready.session().isOpen()) {
        synchronized (idle) {
          idle.add(ready);
        }
      }
    }
  }

  /** An idle session that fits. Failing that, one that does not is closed to make room. */
  private Optional<Ready> takeIdle(Spec spec) {
    Ready surplus;
    synchronized (idle) {
      Optional<Ready> fitting =
          idle.stream().filter(ready -> ready.statements().equals(statementsOf(spec))).findFirst();
      if (fitting.isPresent() || idle.isEmpty()) {
        fitting.ifPresent(idle::remove);
        return fitting;
      }
      surplus = idle.remove(0);
    }
    surplus.session().close();
    return Optional.empty();
  }

  private static List<String> statementsOf(Spec spec) {
    return spec.session().stream().map(Text::value).toList();
  }

  private Ready prepare(Spec spec) {
    Session session = connect().hiding(spec.secrets());
    try {
      if (description == null) {
        description = server.describe(session.version());
      }
      server.configure(session, spec.session());
      MethodChoice.Chosen chosen = server.method(session, choice);
      String news =
          "Checking "
              + description
              + " by the "
              + chosen.method().name()
              + " method: "
              + chosen.reason();
      if (announced.add(news)) {
        console.info(news);
      }
      return new Ready(session, statementsOf(spec), chosen.method());
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }

  /**
   * A failure to connect is not tried again: it would wait once for each table, or lock the
   * account.
   */
  Session connect() {
    HivecheckException known = unreachable;
    if (known != null) {
      throw known;
    }
    try {
      Session session = server.connect(showValues);
      open.removeIf(other -> !other.isOpen());
      open.add(session);
      return session;
    } catch (HivecheckException e) {
      unreachable = e;
      throw e;
    }
  }

  /** Closes the idle sessions, so that later checks see a new warehouse through a new one. */
  void closeIdle() {
    synchronized (idle) {
      idle.forEach(ready -> ready.session().close());
      idle.clear();
    }
  }

  private void closeAll() {
    unreachable = new HivecheckException("The build was interrupted");
    open.stream()
        .map(
            session -> CompletableFuture.runAsync(session::close, task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  @Override
  public void close() {
    closeAll();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is running, and does the same.
    }
  }
}
