/** What every part of core shares. */
@NullMarked
package dev.hivecheck.core;

import org.jspecify.annotations.NullMarked;
