/**
 * The {@code fuzz} goal: runs each job on generated documents, and finds the traps that it fails.
 */
@NullMarked
package dev.hivecheck.project.fuzz;

import org.jspecify.annotations.NullMarked;
