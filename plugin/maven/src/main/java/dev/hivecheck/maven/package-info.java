/** The mojos: Maven's parameters in, core's results out. */
@NullMarked
package dev.hivecheck.maven;

import org.jspecify.annotations.NullMarked;
