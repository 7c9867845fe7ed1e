/** Lineage by Hive's own parser and compiler. */
@NullMarked
package dev.hivecheck.embedded.lineage;

import org.jspecify.annotations.NullMarked;
