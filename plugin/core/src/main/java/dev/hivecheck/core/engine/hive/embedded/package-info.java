/** The embedded Hive, as this JVM sees it: starting it, filling it, and asking it for lineage. */
package dev.hivecheck.core.engine.hive.embedded;
