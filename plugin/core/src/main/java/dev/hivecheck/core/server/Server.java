package dev.hivecheck.core.server;

import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.yaml.Text;
import java.util.List;

/** A HiveServer2: the embedded one, or a cluster's. */
public interface Server extends AutoCloseable {
  Session connect(boolean showValues);

  /** Runs a spec's {@code session} statements. */
  void configure(Session session, List<Text> statements);

  /** Readies a new session for checks, and says how they will be computed. */
  MethodChoice.Chosen method(Session session, MethodChoice choice);

  /** As the report names the server. */
  String describe(String version);

  @Override
  void close();
}
