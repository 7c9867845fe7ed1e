package dev.hivecheck.embedded.errors;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.SessionHandle;
import org.apache.hive.service.cli.session.HiveSessionImpl;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;

/**
 * A session whose errors give their reason. The driver is sent only an exception's message, which
 * may say no more than "return code 1".
 */
public class ExplainingSession extends HiveSessionImpl {
  public ExplainingSession(
      SessionHandle handle,
      TProtocolVersion protocol,
      String user,
      String password,
      HiveConf settings,
      String address,
      List<String> forwardedAddresses) {
    super(handle, protocol, user, password, settings, address, forwardedAddresses);
  }

  /**
   * Runs to its end in this thread, so that whatever the thread reports is this statement's. Only a
   * cancel would need it in the background, and a time-out kills this server instead.
   */
  @Override
  public OperationHandle executeStatementAsync(
      String statement, Map<String, String> overlay, long timeout) throws HiveSQLException {
    try (Complaints complaints = Complaints.about(statement)) {
      try {
        return executeStatement(statement, overlay, timeout);
      } catch (HiveSQLException e) {
        throw new HiveSQLException(
            complaints.explain(e), e.getSQLState(), e.getErrorCode(), e.getCause());
      }
    }
  }
}
