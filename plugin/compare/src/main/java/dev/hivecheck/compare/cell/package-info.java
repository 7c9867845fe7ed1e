/** Hive values without Hive's classes, and the bytes that carry them between functions. */
package dev.hivecheck.compare.cell;
