/**
 * What a kind of check must provide, and what it is given. Each kind lives in a package below this
 * one.
 */
@NullMarked
package dev.hivecheck.core.check;

import org.jspecify.annotations.NullMarked;
