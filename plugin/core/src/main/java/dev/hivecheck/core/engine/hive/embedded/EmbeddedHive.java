package dev.hivecheck.core.engine.hive.embedded;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.engine.Functions;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.FunctionJar;
import dev.hivecheck.core.engine.hive.HiveEngine;
import dev.hivecheck.core.engine.hive.HiveJars;
import dev.hivecheck.core.engine.hive.jdbc.Connector;
import dev.hivecheck.core.engine.hive.jdbc.HiveDriver;
import dev.hivecheck.core.engine.hive.sql.HiveFunctions;
import dev.hivecheck.core.engine.sandbox.Analyser;
import dev.hivecheck.core.engine.sandbox.Feed;
import dev.hivecheck.core.engine.sandbox.FixtureRows;
import dev.hivecheck.core.engine.sandbox.Sandbox;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import dev.hivecheck.core.spec.SessionStatement;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The embedded Hive. It starts when it is first needed, and again if a time-out has killed it. */
public final class EmbeddedHive implements HiveEngine, Sandbox {
  private static final Pattern SCHEME = Pattern.compile("['\"\\s,]([A-Za-z][A-Za-z0-9+.-]*+):/");

  private final HiveJars jars;
  private final Path project;
  private final Path folder;
  private final Duration timeout;
  private final boolean showValues;
  private final Console console;

  /**
   * Those that statements have named. A new server needs them for the tables that it takes over.
   */
  private final Set<String> schemes = new HashSet<>();

  private @Nullable EmbeddedHome home;
  private @Nullable EmbeddedProcess process;
  private @Nullable HiveDriver driver;
  private @Nullable HivecheckException failedToStart;
  private boolean used;

  public EmbeddedHive(Options options, boolean showValues, HiveJars jars, Console console) {
    this.jars = jars;
    this.project = options.project();
    this.folder = options.build().resolve("hivecheck-embedded");
    this.timeout = options.timeout();
    this.showValues = showValues;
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
        EmbeddedProcess started =
            new EmbeddedProcess(
                Stream.concat(hive.stream(), jars.userCode().stream()).toList(), home());
        process = started;
        schemes.forEach(scheme -> started.ask("jail", scheme));
        FunctionJar.forEach((name, type) -> started.ask("function", name, type));
        driver = HiveDriver.load(hive, jars.silentLogger(), process.endpoint());
      } catch (HivecheckException e) {
        failedToStart = e;
        throw e;
      }
    }
    return process;
  }

  @Override
  public void empty() {
    EmbeddedProcess server = running();
    if (used) {
      server.ask("reset");
    }
    used = true;
  }

  @Override
  public Session connect() {
    EmbeddedProcess server = running();

    return new Connector(
            requireNonNull(driver),
            server.endpoint(),
            timeout,
            showValues,
            console,
            Optional.of(server::close))
        .open();
  }

  /**
   * What a spec says for a cluster is passed over as it is in a script, but in silence: it is said
   * for every session.
   */
  @Override
  public void configure(Session session, List<Text> statements) {
    Console quiet = (level, line) -> console.print(Console.Level.DEBUG, line);
    for (Text statement : statements) {
      try {
        sessionSteps(statement).forEach(step -> run(step, session, quiet));
      } catch (IllegalArgumentException e) {
        throw new HivecheckException(statement.at(), String.valueOf(e.getMessage()));
      }
    }
  }

  private List<Step> sessionSteps(Text statement) {
    return SessionStatement.settingOf(statement.value())
        .map(
            name ->
                translator()
                    .setting(
                        name, () -> SessionStatement.valueOf(statement.value()), statement.at())
                    .stream()
                    .toList())
        .orElseGet(() -> translator().statement(statement.value(), statement.at(), project));
  }

  @Override
  public Translator translator() {
    return new NameQuoting(new HiveTranslator(new ScriptPaths(project, root(), folder)), this);
  }

  @Override
  public void run(Step step, Session session, Console stepConsole) {
    if (step instanceof Step.Run run) {
      SCHEME
          .matcher(run.sql())
          .results()
          .map(found -> found.group(1))
          .filter(schemes::add)
          .forEach(scheme -> ask("jail", scheme));
    }
    new StepRunner(session, stepConsole).accept(step);
  }

  @Override
  public int load(FixtureRows rows, Session session) {
    return new FixtureWriter(session, root()).write(rows);
  }

  @Override
  public boolean holdsDocuments(TableName table, Session session) {
    return new DocumentWriter(session, root()).suits(table);
  }

  @Override
  public int loadDocuments(
      TableName table, Map<Column, String> partition, Feed<String> documents, Session session) {
    return new DocumentWriter(session, root()).write(table, partition, documents);
  }

  @Override
  public List<List<Cell>> read(List<String> values, String from, int limit, Session session) {
    return PackedRows.read(session, values, from, limit);
  }

  @Override
  public Analyser analyser() {
    return new HiveAnalyser(this, connect().workingOn("lineage"));
  }

  /** Asks the server for what JDBC cannot give. */
  String ask(String... command) {
    return running().ask(command);
  }

  /** The folder that is {@code /} to the server. */
  private Path root() {
    return home().resolve("files");
  }

  private Path home() {
    if (home == null) {
      home = EmbeddedHome.claim(folder);
    }
    return home.folder();
  }

  @Override
  public Functions.Search findFunctions(Session session, Optional<String> jar, boolean demanded) {
    return new Functions.Search(
        Optional.of(new HiveFunctions("", FunctionJar.temporary(Optional.empty()))),
        "the embedded Hive has the functions");
  }

  @Override
  public String describe(Session session) {
    return "embedded Hive " + session.version();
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
