/** {@code same}: columns that a job copies from its source. */
@NullMarked
package dev.hivecheck.core.check.same;

import org.jspecify.annotations.NullMarked;
