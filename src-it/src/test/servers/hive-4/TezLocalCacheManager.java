package org.apache.tez.dag.app.launcher;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.LocalResource;

/**
 * Stands in for Tez's class, which copies every jar anew for each task. That takes half of a small
 * query's time, and a task in this JVM never opens the copies.
 */
public final class TezLocalCacheManager {
  public TezLocalCacheManager(Map<String, LocalResource> resources, Configuration conf) {}

  public void localize() {}

  public void cleanup() {}
}
