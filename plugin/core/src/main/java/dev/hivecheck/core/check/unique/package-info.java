/** {@code unique}: no two rows share a key. */
@NullMarked
package dev.hivecheck.core.check.unique;

import org.jspecify.annotations.NullMarked;
