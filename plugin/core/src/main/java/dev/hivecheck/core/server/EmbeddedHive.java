package dev.hivecheck.core.server;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.hive.Connector;
import dev.hivecheck.core.hive.HiveDriver;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.setup.ScriptPaths;
import dev.hivecheck.core.setup.ScriptReader;
import dev.hivecheck.core.setup.ScriptStatement;
import dev.hivecheck.core.setup.StepRunner;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.yaml.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The embedded Hive. It starts when it is first needed, and again if a time-out has killed it. */
public final class EmbeddedHive implements Server {
  private final Jars jars;
  private final Path project;
  private final Path folder;
  private final Duration timeout;
  private final Console console;
  private @Nullable EmbeddedHome home;
  private @Nullable EmbeddedProcess process;
  private @Nullable HiveDriver driver;
  private @Nullable HivecheckException failedToStart;
  private boolean used;

  public EmbeddedHive(Jars jars, Path project, Path folder, Duration timeout, Console console) {
    this.project = project;
    this.jars = jars;
    this.folder = folder;
    this.timeout = timeout;
    this.console = console;
  }

  private EmbeddedProcess running() {
    if (failedToStart != null) {
      throw failedToStart;
    }
    if (process == null || !process.isAlive()) {
      try {
        List<Path> hive = jars.embeddedHive();
        console.info(
            "Starting the embedded Hive; its log is "
                + Location.nameOf(home().resolve("hive.log"), project));
        process =
            new EmbeddedProcess(
                Stream.concat(hive.stream(), jars.projectCode().stream()).toList(), home());
        driver = HiveDriver.load(hive, jars.silentLogger(), process.endpoint());
      } catch (HivecheckException e) {
        failedToStart = e;
        throw e;
      }
    }
    return process;
  }

  /** Gives the next spec an empty warehouse. */
  public void empty() {
    EmbeddedProcess server = running();
    if (used) {
      server.ask("reset");
    }
    used = true;
  }

  @Override
  public Session connect(boolean showValues) {
    EmbeddedProcess server = running();

    Session session =
        new Connector(
                requireNonNull(driver),
                server.endpoint(),
                timeout,
                showValues,
                console,
                Optional.of(server::close))
            .open();
    Functions.defineTemporary(session, Optional.empty());
    return session;
  }

  /**
   * What a spec says for a cluster is passed over as it is in a script, but in silence: it is said
   * for every session.
   */
  @Override
  public void configure(Session session, List<Text> statements) {
    ScriptReader reader =
        new ScriptReader(
            paths(),
            new Variables(Map.of()),
            new StepRunner(session, (level, line) -> console.print(Console.Level.DEBUG, line)));
    statements.forEach(
        statement -> reader.read(new ScriptStatement(statement.value(), statement.at()), project));
  }

  /** Asks the server for what JDBC cannot give. */
  public String ask(String... command) {
    return running().ask(command);
  }

  public ScriptPaths paths() {
    return new ScriptPaths(project, home().resolve("files"), folder);
  }

  private Path home() {
    if (home == null) {
      home = EmbeddedHome.claim(folder);
    }
    return home.folder();
  }

  @Override
  public MethodChoice.Chosen method(Session session, MethodChoice choice) {
    return choice.wanted().equals("sql")
        ? choice.choose(session)
        : MethodChoice.udf(session, "", "the embedded Hive has the functions");
  }

  @Override
  public String describe(String version) {
    return "embedded Hive " + version;
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
    }
    if (home != null) {
      home.close();
    }
  }
}
