package org.apache.hadoop.hive.ql.io;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * Stands in for Hive's class. On a cluster each task has a JVM to itself; here they share one, and
 * through a static map would read each other's partition values.
 */
public final class IOContextMap {
  private static final ThreadLocal<Map<String, IOContext>> OF_THIS_TASK =
      ThreadLocal.withInitial(HashMap::new);

  private IOContextMap() {}

  public static IOContext get(Configuration conf) {
    return OF_THIS_TASK
        .get()
        .computeIfAbsent(conf.get("iocontext.input.name", ""), input -> new IOContext());
  }

  public static void clear() {
    OF_THIS_TASK.remove();
  }
}
