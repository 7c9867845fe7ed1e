package dev.hivecheck.core.engine.hive;

import dev.hivecheck.core.engine.Catalog;
import dev.hivecheck.core.engine.Engine;
import dev.hivecheck.core.engine.Inspector;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.proof.HiveProofs;

/** What a cluster's Hive and the embedded one share. */
public interface HiveEngine extends Engine {
  @Override
  default Catalog catalog(Session session) {
    return new HiveCatalog(session);
  }

  @Override
  default Inspector prepare(Session session) {
    return HiveInspector.prepare(session);
  }

  @Override
  default Proofs proofs() {
    return new HiveProofs();
  }
}
