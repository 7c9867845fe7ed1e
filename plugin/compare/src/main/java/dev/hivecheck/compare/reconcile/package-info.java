/**
 * Reconciles a table with its source. Each side is first summed by itself; only if the checksums
 * differ are the rows sorted together and matched.
 */
package dev.hivecheck.compare.reconcile;
