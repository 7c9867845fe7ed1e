package dev.hivecheck.core.run;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.engine.Connections;
import dev.hivecheck.core.engine.sandbox.Sandbox;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Suite;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Holds an engine and its sessions for as long as a goal runs, and plans a suite on it in rounds.
 *
 * <p>In a sandbox each spec is a round, with its own {@code setup} in an empty warehouse. On a
 * cluster there is one round, and no setup.
 */
final class Rounds implements AutoCloseable {
  private final GoalContext context;
  private final Optional<Sandbox> sandbox;
  private final Connections connections;
  private final SessionPool sessions;

  Rounds(GoalContext context) {
    Options options = context.options();
    this.context = context;
    this.sandbox =
        options.embedded()
            ? Optional.of(context.engines().sandbox(options.showValues()))
            : Optional.empty();
    MethodChoice choice = MethodChoice.of(options);
    this.connections =
        new Connections(sandbox.isPresent() ? sandbox.get() : context.engines().cluster());
    this.sessions = new SessionPool(connections, choice, context.listener());
  }

  SessionPool sessions() {
    return sessions;
  }

  void forEach(Suite suite, Consumer<List<TablePlan>> round) {
    sandbox.ifPresentOrElse(
        own -> suite.specs().forEach(spec -> round.accept(setUpAndPlan(spec))),
        () -> round.accept(suite.specs().stream().flatMap(spec -> plan(spec).stream()).toList()));
  }

  private List<TablePlan> setUpAndPlan(Spec spec) {
    try {
      setUp(spec);
    } catch (RuntimeException | Error e) {
      String message = Setup.messageOf(e, spec);
      return spec.tables().stream()
          .<TablePlan>map(table -> new TablePlan.Failed(table, message))
          .toList();
    }
    return plan(spec);
  }

  /** Leaves a spec's tables in the sandbox, and no others. */
  void setUp(Spec spec) {
    // Later checks must see the new warehouse through a new session.
    sessions.keepFor(0);
    Sandbox own = sandbox.orElseThrow();
    own.empty();
    Path project = context.options().project();
    Setup.of(
            spec,
            own,
            connections,
            ProjectReader.load().scripts(project),
            project,
            context.listener())
        .run(spec.setup(), spec.variables());
  }

  private List<TablePlan> plan(Spec spec) {
    return spec.tables().stream().map(table -> TablePlan.of(spec, table, sessions)).toList();
  }

  @Override
  public void close() {
    connections.close();
  }
}
