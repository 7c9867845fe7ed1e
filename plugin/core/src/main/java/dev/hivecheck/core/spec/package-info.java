/** Reads the spec files into immutable values, and reports all their mistakes at once. */
package dev.hivecheck.core.spec;
