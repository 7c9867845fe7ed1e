/** The one part of core that talks JDBC. */
@NullMarked
package dev.hivecheck.core.hive;

import org.jspecify.annotations.NullMarked;
