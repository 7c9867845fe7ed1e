/** One read of one table, shared by all the checks that can be made a row at a time. */
@NullMarked
package dev.hivecheck.core.scan;

import org.jspecify.annotations.NullMarked;
