package dev.hivecheck.project;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.engine.Catalog;
import dev.hivecheck.core.engine.Connections;
import dev.hivecheck.core.engine.Engine;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes the tables that no script creates. It connects to the cluster, if there is one, when it
 * is first asked.
 */
final class ClusterTables implements AutoCloseable {
  private final Optional<Connections> cluster;
  private @Nullable Catalog catalog;

  ClusterTables(Optional<Engine> cluster) {
    this.cluster = cluster.map(Connections::new);
  }

  Schema describe(TableName table) {
    if (catalog == null) {
      Connections connections =
          cluster.orElseThrow(
              () ->
                  new HivecheckException(
                      "there is no cluster to ask; add its DDL, or set hivecheck.url"));
      catalog = connections.engine().catalog(connections.open());
    }
    return catalog.describe(table);
  }

  @Override
  public void close() {
    cluster.ifPresent(Connections::close);
  }
}
