/** Differences, and their bounded count over many rows. */
package dev.hivecheck.compare.tally;
