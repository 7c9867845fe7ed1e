/** {@code pairs}: JSON against the map or struct that was made of it. */
@NullMarked
package dev.hivecheck.core.check.pair;

import org.jspecify.annotations.NullMarked;
