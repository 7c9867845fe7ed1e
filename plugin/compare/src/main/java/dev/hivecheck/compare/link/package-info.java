/**
 * Checks across two tables. Each side is first summed by itself; only if the sums differ are the
 * rows sorted together and matched.
 */
package dev.hivecheck.compare.link;
