/** Runs a spec's {@code setup}: its scripts and its fixtures. */
package dev.hivecheck.core.setup;
