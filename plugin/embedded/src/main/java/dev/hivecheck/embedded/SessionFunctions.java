package dev.hivecheck.embedded;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hive.service.cli.session.HiveSessionHook;
import org.apache.hive.service.cli.session.HiveSessionHookContext;

/**
 * Gives each new session hivecheck's functions. They are temporary ones, which a script may drop or
 * replace; but a statement for each would cost a transaction, in every step of every spec.
 */
public final class SessionFunctions implements HiveSessionHook {
  private static final Map<String, Class<?>> CLASSES = new ConcurrentHashMap<>();

  static void add(String name, String className) throws ClassNotFoundException {
    CLASSES.put(name, Class.forName(className));
  }

  @Override
  public void run(HiveSessionHookContext session) {
    CLASSES.forEach(FunctionRegistry::registerTemporaryUDF);
  }
}
