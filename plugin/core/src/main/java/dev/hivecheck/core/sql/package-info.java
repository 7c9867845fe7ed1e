/** HiveQL as text: quoting, tokens, names and types. */
@NullMarked
package dev.hivecheck.core.sql;

import org.jspecify.annotations.NullMarked;
