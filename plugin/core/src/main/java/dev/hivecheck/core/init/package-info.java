/** Proposes a first spec, from a database's rows or from a project's HiveQL. */
@NullMarked
package dev.hivecheck.core.init;

import org.jspecify.annotations.NullMarked;
