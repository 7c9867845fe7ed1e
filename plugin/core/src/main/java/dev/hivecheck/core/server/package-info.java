/** The Hive that a run talks to, and hivecheck's functions on it. */
@NullMarked
package dev.hivecheck.core.server;

import org.jspecify.annotations.NullMarked;
