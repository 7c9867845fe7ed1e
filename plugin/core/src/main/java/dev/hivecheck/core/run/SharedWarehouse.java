package dev.hivecheck.core.run;

import dev.hivecheck.core.api.RunListener;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.engine.sandbox.Sandbox;
import dev.hivecheck.core.engine.sandbox.SandboxHost;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.spec.Spec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A watch's one warehouse. Each spec and each tracing empties it, and then it is the user's, with
 * the tables of one spec.
 */
final class SharedWarehouse implements AutoCloseable {
  private final GoalContext context;
  private final SandboxHost host;
  private @Nullable Spec present;
  private @Nullable Spec wanted;

  SharedWarehouse(GoalContext context) {
    this.context = context;
    this.host = context.engines().host();
  }

  /** A context whose sandboxes are all this warehouse. {@code checkpoint} may end their work. */
  GoalContext lend(Runnable checkpoint) {
    Function<Boolean, Sandbox> lender =
        showValues -> {
          present = null;
          return host.lend(showValues, checkpoint);
        };
    return new GoalContext(context.options(), context.listener(), context.engines().with(lender));
  }

  /** Says whose tables a run has left. */
  void holds(Spec spec) {
    present = spec;
  }

  /** Says whose tables the user is to find. */
  void want(Spec spec) {
    wanted = spec;
  }

  void handToUser() {
    if (wanted != null && !wanted.equals(present)) {
      setUpAgain(wanted);
    }
    SandboxHost.Login login = host.admitGuests();
    context
        .listener()
        .info(
            "To %s:\n  beeline -u %s -n %s -p %s"
                .formatted(
                    present == null ? "connect" : "query the tables of " + nameOf(present),
                    login.url(),
                    login.user(),
                    login.password()));
  }

  /** In silence, since the user has heard it all in the run. */
  private void setUpAgain(Spec spec) {
    RunListener quiet = (level, line) -> context.listener().print(Console.Level.DEBUG, line);
    try (Rounds rounds =
        new Rounds(new GoalContext(context.options(), quiet, lend(() -> {}).engines()))) {
      rounds.setUp(spec);
    } catch (RuntimeException | Error e) {
      context
          .listener()
          .say(Console.Level.WARN, "Not all tables are there: " + Setup.messageOf(e, spec));
    }
    holds(spec);
  }

  private static String nameOf(Spec spec) {
    return spec.name() + spec.tables().get(0).table().iteration().suffix();
  }

  @Override
  public void close() {
    host.close();
  }
}
