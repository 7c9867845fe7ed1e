package dev.hivecheck.core.run;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Secrets;
import dev.hivecheck.core.hive.Catalog;
import dev.hivecheck.core.hive.Endpoint;
import dev.hivecheck.core.hive.HiveDriver;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.server.Cluster;
import dev.hivecheck.core.server.EmbeddedHive;
import dev.hivecheck.core.server.Server;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.core.suite.Spec;
import dev.hivecheck.core.suite.Suite;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A server and its sessions, for as long as a goal runs. */
final class Workbench implements AutoCloseable {

  private static final Pattern HIVES_PART = Pattern.compile("Hive says: .*");

  private final Console console;
  private final Server server;
  private final Sessions sessions;
  private @Nullable Session plain;

  Workbench(Settings settings, Host host) {

    this.console = host.console();
    boolean showValues = settings.showValues();
    if (settings.embedded()) {
      server =
          new EmbeddedHive(
              host, settings.project(), settings.embeddedFolder(), settings.timeout(), console);
    } else {
      Host.Login login = host.login(settings.get("serverId"), settings.get("user"));
      Endpoint endpoint = new Endpoint(settings.url(), login.user(), login.password());
      server =
          new Cluster(
              HiveDriver.load(host.driver(), host.silentLogger(), endpoint),
              endpoint,
              settings.timeout(),
              console);
    }
    sessions = new Sessions(server, settings.method(), showValues, console);
  }

  Optional<EmbeddedHive> embedded() {
    return server instanceof EmbeddedHive embedded ? Optional.of(embedded) : Optional.empty();
  }

  /** A session with no spec's settings. */
  Session plainSession() {
    if (plain == null) {
      plain = sessions.connect();
    }
    return plain;
  }

  Schema describe(TableName table) {
    return new Catalog(plainSession()).describe(table);
  }

  Sessions sessions() {
    return sessions;
  }

  /**
   * Plans every table, and hands the plans over in rounds. On the embedded Hive each spec is a
   * round, with a warehouse of its own. On a cluster there is one round, and no setup.
   */
  void plan(Suite suite, Consumer<List<TablePlan>> round) {
    if (server instanceof EmbeddedHive embedded) {
      suite.specs().forEach(spec -> round.accept(setUpAndPlan(spec, embedded)));
    } else {
      round.accept(suite.specs().stream().flatMap(spec -> plan(spec).stream()).toList());
    }
  }

  private List<TablePlan> setUpAndPlan(Spec spec, EmbeddedHive embedded) {
    try {
      sessions.closeIdle();
      embedded.empty();
      new Setup(() -> configured(spec), embedded.paths(), console)
          .run(spec.setup(), spec.variables());
    } catch (RuntimeException | Error e) {
      // Only Hive's part can quote a variable. Ours has line numbers, which one might equal.
      String message =
          HIVES_PART
              .matcher(HivecheckException.of(e).getMessage())
              .replaceAll(said -> Matcher.quoteReplacement(spec.secrets().hideIn(said.group())));
      return spec.entries().stream().map(entry -> TablePlan.broken(spec, entry, message)).toList();
    }
    return plan(spec);
  }

  private Session configured(Spec spec) {
    Session session = sessions.connect();
    server.configure(session.hiding(spec.secrets()), spec.session());
    // Setup reads the names of databases out of errors, so their secrets are hidden later.
    return session.hiding(Secrets.NONE);
  }

  private List<TablePlan> plan(Spec spec) {
    return spec.entries().stream().map(entry -> TablePlan.of(spec, entry, sessions)).toList();
  }

  @Override
  public void close() {
    try (server) {
      sessions.close();
    }
  }
}
