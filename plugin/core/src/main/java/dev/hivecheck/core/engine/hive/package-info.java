/**
 * Apache Hive as an engine: its catalog, and the places where it shows something other than a
 * table.
 */
package dev.hivecheck.core.engine.hive;
