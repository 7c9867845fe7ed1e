/** {@code rules}: conditions that every row must meet. */
@NullMarked
package dev.hivecheck.core.check.rule;

import org.jspecify.annotations.NullMarked;
