/** HiveQL: the dialect, and the calls of hivecheck's functions. */
package dev.hivecheck.core.engine.hive.sql;
