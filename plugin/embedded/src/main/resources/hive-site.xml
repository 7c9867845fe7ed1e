<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Loopback only, with the run's password. -->
  <property><name>hive.server2.thrift.bind.host</name><value>127.0.0.1</value></property>
  <property><name>hive.server2.webui.port</name><value>0</value></property>
  <property><name>hive.server2.authentication</name><value>CUSTOM</value></property>
  <property><name>hive.server2.custom.authentication.class</name><value>dev.hivecheck.embedded.RunPassword</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>

  <property><name>hive.server2.session.hook</name><value>dev.hivecheck.embedded.SessionFunctions</value></property>
  <property><name>hive.session.impl.classname</name><value>dev.hivecheck.embedded.TurnTakingSession</value></property>

  <!-- hivecheck fills in variables itself. -->
  <property><name>hive.variable.substitute</name><value>false</value></property>

  <!-- Working files. The warehouse is at its usual path, which the file systems map like any other. -->
  <property><name>hive.exec.scratchdir</name><value>${hivecheck.home}/scratch</value></property>
  <property><name>hive.user.install.directory</name><value>${hivecheck.home}/scratch</value></property>
  <property><name>hadoop.tmp.dir</name><value>${hivecheck.home}/tmp</value></property>

  <!-- The metastore. With no transformer, a managed table stays one, as on Hive 2 and 3. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:metastore</value></property>
  <property><name>metastore.metadata.transformer.class</name><value> </value></property>

  <!-- Transactional tables. Only one session runs at a time, so few locks are needed. -->
  <property><name>hive.support.concurrency</name><value>true</value></property>
  <property><name>hive.txn.manager</name><value>org.apache.hadoop.hive.ql.lockmgr.DbTxnManager</value></property>
  <property><name>hive.txn.strict.locking.mode</name><value>false</value></property>
  <property><name>hive.txn.nonacid.read.locks</name><value>false</value></property>
  <property><name>hive.txn.ext.locking.enabled</name><value>false</value></property>
  <property><name>hive.query.lifetime.hooks</name><value>dev.hivecheck.embedded.TransactionCleaner</value></property>

  <!-- What older clusters allow. -->
  <property><name>hive.strict.checks.type.safety</name><value>false</value></property>
  <property><name>hive.strict.checks.bucketing</name><value>false</value></property>
  <property><name>hive.strict.timestamp.conversion</name><value>false</value></property>
  <property><name>hive.exec.max.dynamic.partitions</name><value>100000</value></property>
  <property><name>hive.exec.max.dynamic.partitions.pernode</name><value>100000</value></property>

  <!-- No session may change these. Each is a prefix. -->
  <property><name>hive.conf.restricted.list</name><value>fs.,hadoop.,tez.am.,tez.local,hivecheck.,javax.jdo,hive.conf.,hive.exec.parallel,hive.execution.,hive.exec.scratchdir,hive.exec.local.scratchdir,hive.downloaded.resources.dir,hive.querylog.location,mapreduce.cluster.local.dir</value></property>

  <!-- Tez, inside this JVM. -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>mapreduce.framework.name</name><value>local</value></property>

  <!-- Two tasks at once in one JVM give wrong counts, and no error. -->
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>

  <!-- The vectorised Parquet reader gives NULL and empty maps an entry. -->
  <property><name>hive.vectorized.input.format.excludes</name><value>org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat</value></property>

  <!-- A filter that cannot be pushed through a lateral view is lost (HIVE-29084), unless it also stays where it was. -->
  <property><name>hive.ppd.remove.duplicatefilters</name><value>false</value></property>

  <!-- Work that only pays on a server that lives long. -->
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
</configuration>
