/** A real HiveServer2, for a JVM of its own. Its settings are in {@code hive-site.xml}. */
@NullMarked
package dev.hivecheck.embedded;

import org.jspecify.annotations.NullMarked;
