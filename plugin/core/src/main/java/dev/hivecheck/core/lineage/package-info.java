/** Which statement writes which column, and from what. */
@NullMarked
package dev.hivecheck.core.lineage;

import org.jspecify.annotations.NullMarked;
