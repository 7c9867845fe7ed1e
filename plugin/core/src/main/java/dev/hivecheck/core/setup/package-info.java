/** Fills the embedded Hive: runs the project's scripts, and loads its fixtures. */
@NullMarked
package dev.hivecheck.core.setup;

import org.jspecify.annotations.NullMarked;
