/**
 * The entry point, {@link dev.hivecheck.core.Hivecheck}. {@code docs/architecture.md} follows a
 * check through the packages below.
 */
package dev.hivecheck.core;
