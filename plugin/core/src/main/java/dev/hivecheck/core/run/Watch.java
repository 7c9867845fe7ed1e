package dev.hivecheck.core.run;

import static java.util.Comparator.comparing;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.api.RunListener;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Inputs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.sandbox.SandboxHost;
import dev.hivecheck.core.report.CheckText;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.spec.Spec;
import dev.hivecheck.core.spec.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * The {@code watch} goal. After each save the verdicts come first. What only helps to explain them,
 * lineage and tables to query, follows unless another save has come.
 */
public final class Watch {
  private static final int MAX_NAMED = 5;

  private final GoalContext context;
  private final Options options;
  private final RunListener listener;
  private final SandboxHost host;
  private final LatestResults latest = new LatestResults();

  /** The spec whose tables the user is to find, and the one whose tables are there. */
  private Optional<Spec> wanted = Optional.empty();

  private Optional<Spec> present = Optional.empty();

  private Watch(GoalContext context, SandboxHost host) {
    this.context = context;
    this.options = context.options();
    this.listener = context.listener();
    this.host = host;
  }

  /** Throws only for what no save can mend: a wrong setting, or an engine that does not start. */
  public static void run(GoalContext usual) throws InterruptedException {
    GoalContext context = usual.embeddedFor("watch");
    context.reports().remove();
    context.options().requireValid();
    try (SandboxHost host = context.engines().host()) {
      new Watch(context, host).loop();
    } catch (HivecheckException e) {
      stopIfInterrupted();
      throw e;
    }
  }

  private void loop() throws InterruptedException {
    while (true) {
      Saves saves = verify();
      if (!saves.any()) {
        showTables();
      }
      Set<Path> changed = saves.await();
      context.reports().removeVerdicts();
      listener.print(Console.Level.INFO, "");
      listener.info(
          "Changed: "
              + Words.list(
                  changed.stream().map(file -> Location.nameOf(file, options.project())).toList(),
                  MAX_NAMED));
    }
  }

  /** Brings the reports up to date, and returns what to wait for next. */
  private Saves verify() throws InterruptedException {
    Inputs ofSuite = new Inputs(this::isOutput);
    Suite suite;
    try {
      suite = ofSuite.record(context::selectedChecks);
    } catch (RuntimeException | Error e) {
      conclude(RunResult.error(HivecheckException.of(e).getMessage(), List.of()));
      return new Saves(List.of(ofSuite));
    }
    List<LatestResults.Run> runs = new ArrayList<>();
    for (Suite file : latest.outdated(suite)) {
      runs.add(run(file, ofSuite));
      stopIfInterrupted();
    }
    runs.forEach(latest::put);
    conclude(latest.of(suite));
    mostTelling(runs).ifPresent(spec -> wanted = Optional.of(spec));
    Saves saves = new Saves(Stream.concat(Stream.of(ofSuite), latest.inputs()).toList());
    if (checksOf(runs).anyMatch(CheckResult::foundFault) && !saves.any()) {
      trace(runs, suite, saves);
    }
    return saves;
  }

  private boolean isOutput(Path file) {
    return Stream.of(options.build(), options.reportsDirectory())
        .anyMatch(folder -> file.startsWith(folder.toAbsolutePath().normalize()));
  }

  private LatestResults.Run run(Suite file, Inputs ofSuite) {
    Spec last = file.specs().get(file.specs().size() - 1);
    Inputs inputs = ofSuite.only(options.project().resolve(last.name()));
    Verify untraced = new Verify(borrowing(listener, () -> {}), (check, suite) -> check);
    RunResult result = inputs.record(() -> untraced.attempt(() -> file));
    present = Optional.of(last);
    return new LatestResults.Run(file, inputs, result);
  }

  private void conclude(RunResult result) {
    context.reports().write(result);
    listener.say(CheckText.level(result.status()), context.summary(result));
    new Tracer(context).drawLineage();
  }

  /** Of the specs that have run, the last with the worst fault; or else just the last. */
  private static Optional<Spec> mostTelling(List<LatestResults.Run> runs) {
    return checksOf(runs)
        .reduce(
            (earlier, later) ->
                BinaryOperator.maxBy(
                        comparing(CheckResult::foundFault).thenComparing(CheckResult::status))
                    .apply(later, earlier))
        .flatMap(
            worst ->
                runs.stream()
                    .flatMap(run -> run.file().specs().stream())
                    .filter(
                        spec -> spec.checks().anyMatch(check -> check.info().equals(worst.info())))
                    .findFirst());
  }

  private static Stream<CheckResult> checksOf(List<LatestResults.Run> runs) {
    return runs.stream().flatMap(run -> run.result().checks().stream());
  }

  /** A large project's lineage takes long, and no save should wait for it. */
  private void trace(List<LatestResults.Run> runs, Suite suite, Saves saves)
      throws InterruptedException {
    Runnable checkpoint =
        () -> {
          if (saves.any()) {
            throw new CancellationException("a file has changed");
          }
        };
    Tracer tracer = new Tracer(borrowing(listener, checkpoint));
    List<LatestResults.Run> traced =
        runs.stream()
            .map(
                run ->
                    run.withEachCheck(
                        check -> check.foundFault() ? tracer.trace(check, suite) : check))
            .toList();
    stopIfInterrupted();
    traced.forEach(latest::put);
    checksOf(traced)
        .flatMap(
            check ->
                check
                    .provenance()
                    .map(known -> check.info().name() + ": " + CheckText.provenance(known))
                    .stream())
        .distinct()
        .forEach(listener::info);
    if (!saves.any()) {
      context.reports().write(latest.of(suite));
      tracer.drawLineage();
    }
  }

  private void showTables() throws InterruptedException {
    wanted.filter(spec -> !wanted.equals(present)).ifPresent(this::setUpAgain);
    stopIfInterrupted();
    SandboxHost.Login login = host.admitGuests();
    present.ifPresent(spec -> listener.info("To query the tables of " + nameOf(spec) + ":"));
    listener.info(
        "  beeline -u %s -n %s -p %s".formatted(login.url(), login.user(), login.password()));
    listener.info("Watching for changes; Ctrl-C stops");
  }

  /** The setup has been heard once, and so has its failure, if it fails. */
  private void setUpAgain(Spec spec) {
    RunListener quiet = (level, line) -> listener.print(Console.Level.DEBUG, line);
    try (Rounds rounds = new Rounds(borrowing(quiet, () -> {}))) {
      rounds.setUp(spec);
    } catch (RuntimeException e) {
      listener.say(Console.Level.WARN, "Not all tables are there: " + Setup.messageOf(e, spec));
    }
    present = Optional.of(spec);
  }

  private static String nameOf(Spec spec) {
    return spec.name() + spec.tables().get(0).table().iteration().suffix();
  }

  /** A context whose sandboxes are all the host's, so that each takes the place of the last. */
  private GoalContext borrowing(RunListener hearer, Runnable checkpoint) {
    Engines engines =
        context
            .engines()
            .with(
                showValues -> {
                  present = Optional.empty();
                  return host.lend(showValues, checkpoint);
                });
    return new GoalContext(options, hearer, engines);
  }

  /** An interrupted run has errors for its results, which are no verdicts on the files. */
  private static void stopIfInterrupted() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }
}
