/**
 * The benchmark. It makes its own data, times everything on one embedded Hive, and verifies every
 * answer.
 */
@NullMarked
package dev.hivecheck.bench;

import org.jspecify.annotations.NullMarked;
