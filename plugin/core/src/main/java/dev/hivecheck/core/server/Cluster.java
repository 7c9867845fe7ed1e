package dev.hivecheck.core.server;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.hive.Connector;
import dev.hivecheck.core.hive.Endpoint;
import dev.hivecheck.core.hive.HiveDriver;
import dev.hivecheck.core.hive.HiveFailure;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.yaml.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A HiveServer2 that somebody else runs. Nothing is ever written to it. */
public record Cluster(HiveDriver driver, Endpoint endpoint, Duration timeout, Console console)
    implements Server {
  @Override
  public Session connect(boolean showValues) {
    return new Connector(driver, endpoint, timeout, showValues, console, Optional.empty()).open();
  }

  @Override
  public void configure(Session session, List<Text> statements) {
    for (Text statement : statements) {
      try {
        session.command(statement.value());
      } catch (HiveFailure e) {
        throw new HivecheckException(statement.at(), e.getMessage());
      }
    }
  }

  @Override
  public MethodChoice.Chosen method(Session session, MethodChoice choice) {
    return choice.choose(session);
  }

  @Override
  public String describe(String version) {
    return "Hive " + version + " at " + endpoint.hosts();
  }

  @Override
  public void close() {}
}
