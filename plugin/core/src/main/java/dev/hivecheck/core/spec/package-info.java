/** What a spec says of its tables, whatever is checked in them. */
@NullMarked
package dev.hivecheck.core.spec;

import org.jspecify.annotations.NullMarked;
