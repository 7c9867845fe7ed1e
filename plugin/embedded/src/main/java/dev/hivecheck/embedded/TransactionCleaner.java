package dev.hivecheck.embedded;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.txn.TxnUtils;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;

/**
 * Forgets finished transactions. Every statement adds one to the metastore's TXNS, and scans that
 * table several times. A cluster's metastore has a thread to clean it; here that is done between
 * statements, where it cannot meet their locks.
 */
public final class TransactionCleaner implements QueryLifeTimeHook {
  private static final int EVERY = 25;
  private static final AtomicLong STATEMENTS = new AtomicLong();

  @Override
  public void beforeCompile(QueryLifeTimeHookContext statement) {
    if (STATEMENTS.incrementAndGet() % EVERY == 0) {
      try {
        TxnUtils.getTxnStore(statement.getHiveConf()).cleanEmptyAbortedAndCommittedTxns();
      } catch (MetaException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Override
  public void afterCompile(QueryLifeTimeHookContext statement, boolean failed) {}

  @Override
  public void beforeExecution(QueryLifeTimeHookContext statement) {}

  @Override
  public void afterExecution(QueryLifeTimeHookContext statement, boolean failed) {}
}
