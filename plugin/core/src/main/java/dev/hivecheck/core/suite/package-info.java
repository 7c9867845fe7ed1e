/** Finds the spec files and reads them whole. */
@NullMarked
package dev.hivecheck.core.suite;

import org.jspecify.annotations.NullMarked;
