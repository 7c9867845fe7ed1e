/** Verdicts, as pure functions of what was measured. */
@NullMarked
package dev.hivecheck.core.result;

import org.jspecify.annotations.NullMarked;
