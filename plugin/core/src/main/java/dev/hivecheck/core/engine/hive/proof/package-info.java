/**
 * HiveQL, of built-in functions only, that proves ordinary rows equal. A proof must be sound. It
 * need not be complete: a row that it cannot prove is a suspect, which the comparator judges.
 */
package dev.hivecheck.core.engine.hive.proof;
