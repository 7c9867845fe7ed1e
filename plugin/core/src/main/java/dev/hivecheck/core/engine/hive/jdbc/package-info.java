/** The one part of core that talks JDBC. */
package dev.hivecheck.core.engine.hive.jdbc;
