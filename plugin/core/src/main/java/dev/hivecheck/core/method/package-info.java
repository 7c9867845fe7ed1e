/**
 * Turns a group of checks into queries, and their results into measurements. What differs between
 * the two methods is behind {@link dev.hivecheck.core.method.Method}.
 */
package dev.hivecheck.core.method;
