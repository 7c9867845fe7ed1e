/**
 * Checks across two tables. Each side is summed by itself; only where the sums differ does a join
 * explain why.
 */
@NullMarked
package dev.hivecheck.core.link;

import org.jspecify.annotations.NullMarked;
