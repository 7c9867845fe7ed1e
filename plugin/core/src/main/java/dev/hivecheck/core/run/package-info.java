/** The goals from end to end, free of Maven. */
@NullMarked
package dev.hivecheck.core.run;

import org.jspecify.annotations.NullMarked;
